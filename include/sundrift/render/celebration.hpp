#pragma once

#include "sundrift/render/canvas.hpp"

namespace sundrift::render {

enum class Celebration : std::uint8_t { lanterns, launch, flypast, shooting_stars, fireworks };

/// Fills the sky, `time` seconds into an ending. It keeps no state.
void draw_celebration(const Canvas& canvas, Celebration celebration, double time);

} // namespace sundrift::render
