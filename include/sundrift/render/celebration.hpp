#pragma once

#include "sundrift/render/canvas.hpp"

namespace sundrift::render {

enum class Celebration : std::uint8_t { lanterns, launch, flypast, shooting_stars, fireworks };

/// Fills the sky, `time` seconds into an ending. It keeps no state. `flashes`, in 0..1, dims the bursts of
/// fireworks.
void draw_celebration(const Canvas& canvas, Celebration celebration, double time, double flashes = 1);

} // namespace sundrift::render
