#include "screen.hpp"

#include "race_overlay.hpp"

namespace sundrift::game {

render::Point Shared::pointer() const {
    return render::Point(controls.pointer()) * render::Point(frame_size.width, frame_size.height);
}

render::Canvas Screen::canvas_for(const FrameTarget& target) const {
    return {shared_.art,
            target.view,
            target.list,
            {&words(), settings().speed_unit, render::usual_layout, target.log}};
}

render::Canvas Screen::hud_canvas(const FrameTarget& target, const PixelRect& view,
                                  render::Point layout) const {
    // The readouts along the top would meet if a narrow view were enlarged by more.
    constexpr float most_across = 1.1F;
    const auto size = static_cast<float>(settings().hud_size);
    const render::Point least = layout / render::Point{std::min(size, most_across), size};
    return {shared_.art, view, target.list, {&words(), settings().speed_unit, least, target.log}};
}

std::unique_ptr<Screen> Screen::race_again() const {
    return staged().awaits_initials ? results_screen(shared_) : race_screen(shared_, staged().race.request());
}

double Screen::draw_world(StagedRace& staged_race, const FrameTarget& target) const {
    const render::Scene scene = staged_race.view.scene(target.share);
    staged_race.view.paint(scene, target.view, target.list);
    if (shared_.presentation.overlay) {
        draw_overlay(canvas_for(target), staged_race.race, staged_race.view.projector());
    }
    return scene.time;
}

} // namespace sundrift::game
