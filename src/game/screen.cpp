#include "screen.hpp"

#include "race_overlay.hpp"

namespace sundrift::game {

double Screen::draw_world(StagedRace& staged_race, const FrameTarget& target) const {
    const render::Scene scene = staged_race.view.scene(target.share);
    staged_race.view.paint(scene, target.view, target.list);
    if (shared_.layers.overlay) {
        draw_overlay(render::Canvas(shared_.art, target.view, target.list), staged_race.race,
                     staged_race.view.projector());
    }
    return scene.time;
}

} // namespace sundrift::game
