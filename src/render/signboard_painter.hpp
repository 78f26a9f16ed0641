#pragma once

#include "frame_context.hpp"

namespace sundrift::render {

/// Paints a board that reaches over one half of the road from a post, with a stage's name and an arrow on it.
void paint_signboard(const FrameContext& frame, const track::Signboard& sign, double half_width,
                     const Sighting& sighting);

} // namespace sundrift::render
