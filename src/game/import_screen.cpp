#include "menu_screen.hpp"
#include "opening_files.hpp"
#include "sundrift/editor/track_folder.hpp"
#include "sundrift/render/hud.hpp"
#include "sundrift/roadworks/importer.hpp"

#include <algorithm>
#include <utility>

namespace sundrift::game {
namespace {

namespace fs = std::filesystem;

constexpr float name_size = 18;
constexpr float widest_name = 440;

struct FolderEntry {
    bool is_folder = false;
    fs::path path;

    auto operator<=>(const FolderEntry&) const = default;
};

/// The files that may hold a road, and then the folders. What is hidden is left out.
std::vector<FolderEntry> entries_in(const fs::path& folder, std::error_code& error) {
    std::vector<FolderEntry> entries;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error)) {
        std::error_code ignored;
        const bool is_folder = at->is_directory(ignored);
        const bool is_road = at->is_regular_file(ignored) && roadworks::looks_importable(at->path());
        if ((is_folder || is_road) && !at->path().filename().string().starts_with('.')) {
            entries.push_back({is_folder, at->path()});
        }
    }
    std::ranges::sort(entries);
    return entries;
}

/// Walks through folders to a GPX, GeoJSON or CSV file, and opens that in the editor.
class ImportScreen final : public MenuScreen {
public:
    ImportScreen(Shared& common, fs::path folder, NextScreen back)
        : MenuScreen(common, "editor.list.import", std::move(back)), folder_(std::move(folder)) {
        common.surveys = folder_;
        std::error_code error;
        entries_ = entries_in(folder_, error);
        if (error) {
            common.notice.show(fmt::format("{}: {}", listed(folder_), error.message()), Tone::bad);
        }
    }

private:
    std::string listed(const fs::path& path) const {
        return render::shortened(shared().art.font, path.filename().string(), name_size, widest_name);
    }

    /// Fitting each name is slow, and a folder may hold thousands, so that is done once for each language.
    MenuRows rows() override {
        if (std::exchange(language_, settings().language) != settings().language || rows_.empty()) {
            rows_ = listing();
        }
        return rows_;
    }

    MenuRows listing() {
        MenuRows list;
        if (folder_.has_relative_path()) {
            list.push_back({.label = say("editor.import.up"), .help = folder_.string(), .choose = [this] {
                                return open({true, folder_.parent_path()});
                            }});
        }
        if (entries_.empty() || entries_.front().is_folder) {
            list.push_back({.label = say("editor.import.none"), .help = say("editor.import.choose")});
        }
        for (const FolderEntry& entry : entries_) {
            list.push_back({listed(entry.path),
                            say(entry.is_folder ? "editor.import.folder" : "editor.import.file"),
                            folder_.string(), [this, &entry] { return open(entry); }});
        }
        return list;
    }

    Transition open(const FolderEntry& entry) const {
        if (entry.is_folder) {
            return import_screen(shared(), entry.path, way_back());
        }
        try {
            return open_in_editor(shared(), entry.path);
        } catch (const FileError& error) {
            shared().notice.show(editor::without_folder(error, entry.path), Tone::bad);
            return std::nullopt;
        }
    }

    fs::path folder_;
    std::vector<FolderEntry> entries_;
    MenuRows rows_;
    std::string language_; ///< of the rows
};

} // namespace

std::unique_ptr<Screen> import_screen(Shared& shared, const fs::path& folder, NextScreen back) {
    return std::make_unique<ImportScreen>(shared, folder, std::move(back));
}

} // namespace sundrift::game
