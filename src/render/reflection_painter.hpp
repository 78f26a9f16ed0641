#pragma once

#include "frame_context.hpp"

namespace sundrift::render {

/// Paints the part of a sprite that is above `mirror_row` upside down beneath that row, rippled if the
/// theme's mirrors are water. Ground that is painted later lets it show or hides it.
void paint_reflection(const FrameContext& frame, const Sprite& sprite, float mirror_row);

} // namespace sundrift::render
