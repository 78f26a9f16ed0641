#include "screen.hpp"

#include "race_overlay.hpp"

namespace sundrift::game {

std::unique_ptr<Screen> Screen::race_again() const {
    return staged().awaits_initials ? results_screen(shared_) : race_screen(shared_, staged().race.request());
}

double Screen::draw_world(StagedRace& staged_race, const FrameTarget& target) const {
    const render::Scene scene = staged_race.view.scene(target.share);
    staged_race.view.paint(scene, target.view, target.list);
    if (shared_.presentation.overlay) {
        draw_overlay(render::Canvas(shared_.art, target.view, target.list), staged_race.race,
                     staged_race.view.projector());
    }
    return scene.time;
}

} // namespace sundrift::game
