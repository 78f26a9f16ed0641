#include "menu_screen.hpp"
#include "race_choices.hpp"

namespace sundrift::game {
namespace {

class SplitScreen final : public MenuScreen {
public:
    SplitScreen(Shared& common, std::size_t players)
        : MenuScreen(common, "title.split", [&common] { return title_screen(common); }), players_(players) {}

private:
    RaceRequest request_for(sim::Mode mode) const {
        const Content& content = shared().content;
        RaceRequest request =
            with_choices({.track = content.tour(), .mode = mode}, settings().race, content.garage);
        set_players(request, players_, content.garage);
        return request;
    }

    MenuRows rows() override {
        MenuRows list{action_row(words(), "split.race",
                                 [this] { return track_screen(shared(), request_for(sim::Mode::race)); }),
                      action_row(words(), "split.tour",
                                 [this] { return garage_screen(shared(), request_for(sim::Mode::arcade)); })};
        if (players_ == 2) {
            Split& split = settings().race.split;
            list.push_back(
                value_row(words(), "split.layout",
                          say(split == Split::stacked ? "split.stacked" : "split.side_by_side"),
                          [&split](int steps) { split = turned(split, steps, Split::side_by_side); }));
        }
        return list;
    }

    std::size_t players_;
};

} // namespace

std::unique_ptr<Screen> split_screen(Shared& shared, std::size_t players) {
    return std::make_unique<SplitScreen>(shared, players);
}

} // namespace sundrift::game
