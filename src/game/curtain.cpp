#include "curtain.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/render/hud.hpp"
#include "sundrift/render/panels.hpp"

namespace sundrift::game {

float curtain_opacity(const sim::RaceState& state) {
    // Seconds into the countdown. The first is more than the longest frame, so one frame is always covered.
    constexpr double lifts_at = 0.25;
    constexpr double gone_at = 0.6;
    return static_cast<float>(ramp(gone_at, lifts_at, state.time() + sim::countdown_seconds));
}

void draw_curtain(const render::Canvas& canvas, std::string_view track, float opacity) {
    constexpr float name_size = 44;
    constexpr float widest_name = 860;
    constexpr render::Point note_from_name{0, 46};
    render::dim(canvas, opacity);
    const float lettering = ramp(wordless_curtain, 1.0F, opacity);
    if (lettering == 0) {
        return;
    }
    canvas.text(
        render::shortened(canvas.art().font, track, name_size, widest_name), canvas.centre(),
        {.size = name_size, .ink = render::inks::gold, .align = render::Align::centre, .opacity = lettering});
    canvas.text(canvas.say("menu.loading"), canvas.centre() + note_from_name,
                {.align = render::Align::centre, .opacity = lettering});
}

} // namespace sundrift::game
