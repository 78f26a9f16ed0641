#pragma once

#include "sundrift/core/guidance.hpp"
#include "sundrift/render/canvas.hpp"

namespace sundrift::render {

/// Of a kind of rocket: its fins, its trail and its pickup.
Colour colour_of(Guidance guidance);

/// A rocket with the trail of its kind: a beam, a curve of rings or a zigzag. It fills a square of side
/// `size`.
void draw_rocket_icon(const Canvas& canvas, Guidance guidance, Point centre, float size, float opacity = 1);

} // namespace sundrift::render
