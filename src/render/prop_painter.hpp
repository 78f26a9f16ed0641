#pragma once

#include "frame_context.hpp"
#include "sundrift/render/seen_things.hpp"

namespace sundrift::render {

inline constexpr double shadow_range = 190;

/// How far along the road a prop is drawn: the taller it is, the further.
double range_of(const FrameContext& frame, const ThemeArt& art, const track::Placement& placement);

/// A prop fades in from its range, and out again as it nears the lens.
float opacity_of(const FrameContext& frame, const SeenProp& seen);

/// The cars push at a prop that sways.
void paint_prop(const FrameContext& frame, const SeenProp& seen, std::span<const SeenCar> cars);

/// Upside down beneath it, to be painted before the ground.
void paint_prop_reflection(const FrameContext& frame, const SeenProp& seen);

/// How far towards the camera from a prop its shadow reaches.
double shadow_lead(const Air& air, const SeenProp& seen);

/// Lays the prop's own outline on the ground.
void paint_prop_shadow(const FrameContext& frame, const SeenProp& seen);

} // namespace sundrift::render
