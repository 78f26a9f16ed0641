#pragma once

#include "race_hud.hpp"
#include "sundrift/game/race_view.hpp"

namespace sundrift::game {

/// A camera and a HUD on one entrant of a race, live or replayed.
struct Lookout {
    Lookout(const RaceFeed& race, const render::Art& art, const render::ViewOptions& options,
            std::size_t entrant, render::Viewpoint viewpoint)
        : view(race, art, options, entrant, viewpoint), hud(race, options, entrant) {}

    void tick(const replay::Ghost* ghost = nullptr) {
        view.tick(ghost);
        hud.tick(ghost);
    }

    RaceView view;
    RaceHud hud;
};

} // namespace sundrift::game
