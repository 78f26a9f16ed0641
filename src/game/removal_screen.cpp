#include "removal_screen.hpp"

#include "menu_screen.hpp"
#include "track_card.hpp"

#include <utility>

namespace sundrift::game {
namespace {

namespace fs = std::filesystem;

/// Under its own name, or the first with a number that is free.
void move_into(const fs::path& folder, const fs::path& file, std::error_code& error) {
    fs::create_directories(folder, error);
    fs::path place = folder / file.filename();
    for (int number = 2; !error && fs::exists(place, error); ++number) {
        place = folder / fmt::format("{}-{}{}", file.stem().string(), number, file.extension().string());
    }
    if (!error) {
        fs::rename(file, place, error);
    }
}

class RemovalScreen final : public MenuScreen {
public:
    RemovalScreen(Shared& common, std::string heading, std::vector<NamedFile> files, NextScreen back)
        : MenuScreen(common, std::move(heading), std::move(back)), files_(std::move(files)) {}

private:
    Transition answer(input::Action action) override {
        Transition next = MenuScreen::answer(action);
        if (asked_about_ != menu().selected()) {
            asked_about_.reset();
        }
        return next;
    }

    MenuRows rows() override {
        MenuRows list;
        for (std::size_t index = 0; index < files_.size(); ++index) {
            list.push_back({listed_name(shared(), files_[index].name),
                            asked_about_ == index ? say("menu.sure") : "", say("menu.removed_to"),
                            [this, index] { return remove(index); }});
        }
        return list;
    }

    Transition remove(std::size_t index) {
        if (std::exchange(asked_about_, index) != index || !shared().profile.folder) {
            return std::nullopt;
        }
        asked_about_.reset();
        const fs::path file = files_[index].path;
        std::error_code error;
        move_into(*shared().profile.folder / "removed", file, error);
        if (error) {
            shared().notice.show(fmt::format("{}: {}", file.filename().string(), error.message()), Tone::bad);
            return std::nullopt;
        }
        files_.erase(files_.begin() + static_cast<std::ptrdiff_t>(index));
        return files_.empty() ? Transition(way_back()()) : std::nullopt;
    }

    std::vector<NamedFile> files_;
    std::optional<std::size_t> asked_about_; ///< the row that one more press removes
};

} // namespace

MenuRow removal_row(Shared& shared, std::string_view key, const std::vector<NamedFile>& files,
                    NextScreen back) {
    MenuRow row = action_row(shared.words, key, {});
    if (!files.empty()) {
        row.choose = [&shared, &files, heading = std::string(key), then = std::move(back)]() -> Transition {
            return std::make_unique<RemovalScreen>(shared, heading, files, then);
        };
    }
    return row;
}

} // namespace sundrift::game
