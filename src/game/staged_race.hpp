#pragma once

#include "race_hud.hpp"
#include "sundrift/game/race_view.hpp"

namespace sundrift::game {

/// A race with a camera and a HUD on its player. Screens hand it on to each other.
struct StagedRace {
    StagedRace(const RaceRequest& request, const Content& content, const render::Art& art)
        : race(request, content), view(race, art, player), hud(race, player) {}
    StagedRace(const StagedRace&) = delete;
    StagedRace& operator=(const StagedRace&) = delete;

    void tick(CarInput person = {}) {
        race.tick(person);
        view.tick();
        hud.tick();
    }

    Colour accent() const { return race.setup().course.road(race.own().car.position.road).theme->accent; }

    Race race;
    RaceView view;
    RaceHud hud;
};

} // namespace sundrift::game
