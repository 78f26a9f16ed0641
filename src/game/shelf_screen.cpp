#include "menu_screen.hpp"
#include "sundrift/editor/track_folder.hpp"
#include "sundrift/replay/replay_file.hpp"

namespace sundrift::game {
namespace {

constexpr std::size_t row_among_records = 1;
constexpr float name_size = 18;
constexpr float widest_name = 560;

/// The files in the player's `replays` folder.
class ShelfScreen final : public MenuScreen {
public:
    ShelfScreen(Shared& common, std::size_t selected)
        : MenuScreen(common, "replay.shelf", [&common] { return records_screen(common, row_among_records); }),
          files_(common.replays.saved()) {
        menu().select(selected);
    }

private:
    MenuRows rows() override {
        const render::Font& font = shared().art.font;
        MenuRows list;
        for (std::size_t index = 0; index < files_.size(); ++index) {
            list.push_back(
                {.label = render::shortened(font, files_[index].stem().string(), name_size, widest_name),
                 .help = say("replay.friends"),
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
            return verifying_screen(shared(), replay::read_replay(file), file,
                                    [&common = shared(), index] { return shelf_screen(common, index); });
        } catch (const FileError& error) {
            shared().notice.show(editor::without_folder(error, file), Tone::bad);
            return std::nullopt;
        }
    }

    std::vector<std::filesystem::path> files_;
};

} // namespace

std::unique_ptr<Screen> shelf_screen(Shared& shared, std::size_t selected) {
    return std::make_unique<ShelfScreen>(shared, selected);
}

} // namespace sundrift::game
