#pragma once

#include "slice.hpp"
#include "sundrift/render/scene.hpp"

namespace sundrift::render {

/// Paints a slice of the road over its ground: shoulders, kerbs, asphalt and markings, and a fork's other
/// way.
void paint_road(const FrameContext& frame, const ThemeArt& art, const Cut& near, const Cut& far);

/// Skid marks have faded out by this far along the road.
inline constexpr double skid_range = 150;

/// `from` and `to` are its two ends, as seen.
void paint_skid_mark(const FrameContext& frame, const SkidMark& mark, const Sighting& from,
                     const Sighting& to);

} // namespace sundrift::render
