#include "screen.hpp"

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

} // namespace sundrift::game
