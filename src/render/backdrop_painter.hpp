#pragma once

#include "frame_context.hpp"

namespace sundrift::render {

/// Covers the whole view with the sky, the layers on the horizon and what lies beyond the ground.
/// `bearing` is how far the camera has turned.
void paint_backdrop(const FrameContext& frame, double bearing);

} // namespace sundrift::render
