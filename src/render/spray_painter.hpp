#pragma once

#include "frame_context.hpp"
#include "sundrift/render/scene.hpp"

namespace sundrift::render {

/// Paints a car's dust, tyre smoke and sparks. They keep no state: each particle is a function of the time.
void paint_spray(const FrameContext& frame, const CarPose& car, const Sighting& sighting, float opacity);

} // namespace sundrift::render
