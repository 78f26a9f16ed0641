#include "menu_screen.hpp"

namespace sundrift::game {
namespace {

class RecordsScreen final : public MenuScreen {
public:
    RecordsScreen(Shared& common, std::size_t selected)
        : MenuScreen(common, "title.records", [&common] { return title_screen(common); }) {
        menu().select(selected);
    }

private:
    MenuRows rows() override {
        return {action_row(words(), "scores.heading", [this] { return scores_screen(shared()); }),
                action_row(words(), "scores.bests", [this] { return bests_screen(shared()); }),
                action_row(words(), "replay.shelf", [this] { return shelf_screen(shared()); })};
    }
};

} // namespace

std::unique_ptr<Screen> records_screen(Shared& shared, std::size_t selected) {
    return std::make_unique<RecordsScreen>(shared, selected);
}

} // namespace sundrift::game
