#include "menu_screen.hpp"
#include "sundrift/replay/replay_file.hpp"

namespace sundrift::game {
namespace {

constexpr float name_size = 18;
constexpr float widest_name = 560;
constexpr float help_size = 12;
constexpr float widest_help = 900;

/// The files in the player's `replays` folder.
class ShelfScreen final : public MenuScreen {
public:
    ShelfScreen(Shared& common, std::size_t selected)
        : MenuScreen(common, "replay.shelf", [&common] { return records_screen(common); }),
          files_(common.replays.saved()) {
        menu().select(selected);
    }

private:
    MenuRows rows() override {
        const render::Font& font = shared().art.font;
        MenuRows list;
        for (std::size_t index = 0; index < files_.size(); ++index) {
            const bool faulty = fault_ && fault_->index == index;
            list.push_back(
                {.label = render::shortened(font, files_[index].stem().string(), name_size, widest_name),
                 .help = faulty ? render::shortened(font, fault_->cause, help_size, widest_help)
                                : say("replay.friends"),
                 .choose = [this, index] { return watch(index); }});
        }
        if (list.empty()) {
            list.push_back({.label = say("replay.none"), .help = say("replay.none_help")});
        }
        return list;
    }

    Transition watch(std::size_t index) {
        const std::filesystem::path& file = files_[index];
        try {
            return replay_screen(shared(), shared().content.screen(replay::read_replay(file), file), true,
                                 [&common = shared(), index] { return shelf_screen(common, index); });
        } catch (const FileError& error) {
            std::string cause = error.what();
            if (const std::string folder = (file.parent_path() / "").string(); cause.starts_with(folder)) {
                cause.erase(0, folder.size());
            }
            fault_ = {index, cause};
            return std::nullopt;
        }
    }

    struct Fault {
        std::size_t index = 0;
        std::string cause;
    };

    std::vector<std::filesystem::path> files_;
    std::optional<Fault> fault_;
};

} // namespace

std::unique_ptr<Screen> shelf_screen(Shared& shared, std::size_t selected) {
    return std::make_unique<ShelfScreen>(shared, selected);
}

} // namespace sundrift::game
