#pragma once

#include "frame_context.hpp"
#include "sundrift/render/scene.hpp"

namespace sundrift::render {

/// No car's shadow reaches further than this from its centre, m.
inline constexpr double car_shadow_lead = 5;

/// Paints a car from the angle that it is seen from, with what its tyres throw up.
void paint_car(const FrameContext& frame, const CarPose& car, const Sighting& sighting);

void paint_car_shadow(const FrameContext& frame, const CarPose& car, const Sighting& sighting);

} // namespace sundrift::render
