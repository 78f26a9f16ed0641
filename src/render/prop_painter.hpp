#pragma once

#include "frame_context.hpp"

namespace sundrift::render {

inline constexpr double shadow_range = 190;

/// How far ahead a prop begins to fade in: the taller, the further.
double range_of(const ThemeArt& art, const track::Placement& placement);

/// Paints a piece of scenery as an upright impostor, hazed, clipped by the crest before it and moved by the
/// wind.
void paint_prop(const FrameContext& frame, const ThemeArt& art, const track::Placement& placement,
                const Sighting& sighting);

/// How far a prop's shadow reaches back along the road from its foot, m.
double shadow_lead(const Air& air, const ThemeArt& art, const track::Placement& placement);

/// Lays a prop's outline flat on the ground, away from the sun.
void paint_prop_shadow(const FrameContext& frame, const ThemeArt& art, const track::Placement& placement,
                       const Sighting& sighting);

} // namespace sundrift::render
