#pragma once

#include "frame_context.hpp"
#include "sundrift/render/scene.hpp"

namespace sundrift::render {

/// Paints the marker over each car that has one. They go over all else, so a hill or a lorry hides none.
void paint_markers(const FrameContext& frame, std::span<const CarPose> cars);

} // namespace sundrift::render
