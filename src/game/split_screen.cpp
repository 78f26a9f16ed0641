#include "menu_screen.hpp"
#include "option_pages.hpp"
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
        RaceRequest request = usual_request(mode, settings().race, content);
        set_players(request, players_, content.garage);
        return request;
    }

    MenuRows rows() override {
        MenuRows list{action_row(words(), "split.race",
                                 [this] { return track_screen(shared(), request_for(sim::Mode::race)); }),
                      action_row(words(), "split.tour",
                                 [this] { return garage_screen(shared(), request_for(sim::Mode::arcade)); })};
        if (players_ == 2) {
            list.push_back(split_row(words(), "split.layout", settings().race.split));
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
