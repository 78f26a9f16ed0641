#include "menu_screen.hpp"

namespace sundrift::game {
namespace {

class JoinScreen final : public MenuScreen {
public:
    JoinScreen(Shared& common, AfterJoining next, NextScreen back)
        : MenuScreen(common, "join.heading", std::move(back)), next_(std::move(next)) {}

private:
    MenuRows rows() override {
        MenuRows list;
        for (std::size_t players = 2; players <= input::most_players; ++players) {
            list.push_back({.label = say("join.players", players), .choose = [this, players] {
                                shared().controls.seat_players(players);
                                return Transition(next_(players));
                            }});
        }
        return list;
    }

    AfterJoining next_;
};

} // namespace

std::unique_ptr<Screen> join_screen(Shared& shared, AfterJoining next, NextScreen back) {
    return std::make_unique<JoinScreen>(shared, std::move(next), std::move(back));
}

} // namespace sundrift::game
