#pragma once

#include "sundrift/render/canvas.hpp"
#include "sundrift/sim/race.hpp"

namespace sundrift::game {

// What covers the screen while a race's pictures are loaded.

/// Its words have gone when it is this thin, so that the HUD can take their place.
inline constexpr float wordless_curtain = 0.6F;

/// It lifts early in the countdown.
float curtain_opacity(const sim::RaceState& state);
void draw_curtain(const render::Canvas& canvas, std::string_view track, float opacity);

} // namespace sundrift::game
