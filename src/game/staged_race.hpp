#pragma once

#include "race_hud.hpp"
#include "race_sound.hpp"
#include "sundrift/game/race_view.hpp"
#include "sundrift/game/records.hpp"

namespace sundrift::game {

/// A race with a camera and a HUD on its player. Screens hand it on to each other.
struct StagedRace {
    StagedRace(const RaceRequest& request, const Content& content, const render::Art& art,
               render::Viewpoint viewpoint = {})
        : race(request, content), view(race, art, player, viewpoint), hud(race, player) {}
    StagedRace(const StagedRace&) = delete;
    StagedRace& operator=(const StagedRace&) = delete;

    void tick(CarInput person, render::Viewpoint viewpoint) {
        race.tick({&person, 1});
        view.tick(viewpoint);
        hud.tick();
    }

    HeardRace heard() const { return {race.setup(), race.state(), {&player, 1}}; }
    Colour accent() const { return race.setup().course.road(race.own().car.position.road).theme->accent; }

    Race race;
    RaceView view;
    RaceHud hud;
    std::optional<HighScore> high_score; ///< once the race is over, if it has won a place in its table
    bool awaits_initials = false;
};

} // namespace sundrift::game
