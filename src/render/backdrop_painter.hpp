#pragma once

#include "frame_context.hpp"
#include "sundrift/render/scene.hpp"

namespace sundrift::render {

/// Fills the view with the sky and all that stands on the horizon, and with their image where the ground is a
/// mirror.
void paint_backdrop(const FrameContext& frame, const Scene& scene);

} // namespace sundrift::render
