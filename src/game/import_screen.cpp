#include "menu_screen.hpp"
#include "opening_files.hpp"
#include "sundrift/editor/track_folder.hpp"
#include "sundrift/render/hud.hpp"
#include "sundrift/roadworks/importer.hpp"
#include <algorithm>

namespace sundrift::game {
namespace {

namespace fs = std::filesystem;

constexpr float name_size = 18;
constexpr float widest_name = 440;
constexpr std::size_t most_entries = 500;

struct FolderEntry {
    bool is_folder = false;
    fs::path path;

    auto operator<=>(const FolderEntry&) const = default;
};

/// The files that may hold a road, and then the folders. What is hidden or cannot be read is left out.
std::vector<FolderEntry> entries_in(const fs::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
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
    entries.resize(std::min(entries.size(), most_entries));
    return entries;
}

/// Walks through folders to a GPX, GeoJSON or CSV file, and opens that in the editor.
class ImportScreen final : public MenuScreen {
public:
    ImportScreen(Shared& common, fs::path folder, NextScreen back)
        : MenuScreen(common, "editor.list.import", std::move(back)), folder_(std::move(folder)),
          entries_(entries_in(folder_)) {}

private:
    std::string listed(const fs::path& path) const {
        return render::shortened(shared().art.font, path.filename().string(), name_size, widest_name);
    }

    MenuRows rows() override {
        MenuRows list;
        if (folder_.has_relative_path()) {
            list.push_back(
                {say("editor.import.up"), listed(folder_.parent_path()), say("editor.import.choose"), [this] {
                     return open({true, folder_.parent_path()});
                 }});
        }
        for (const FolderEntry& entry : entries_) {
            list.push_back({listed(entry.path),
                            say(entry.is_folder ? "editor.import.folder" : "editor.import.file"),
                            say("editor.import.choose"), [this, &entry] { return open(entry); }});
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
};

} // namespace

std::unique_ptr<Screen> import_screen(Shared& shared, const fs::path& folder, NextScreen back) {
    return std::make_unique<ImportScreen>(shared, folder, std::move(back));
}

} // namespace sundrift::game
