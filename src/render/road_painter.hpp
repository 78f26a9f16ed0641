#pragma once

#include "slice.hpp"

namespace sundrift::render {

/// Paints a slice of the road over its ground: shoulders, kerbs, asphalt and markings, and a fork's other
/// way.
void paint_road(const FrameContext& frame, const ThemeArt& art, const Cut& near, const Cut& far);

} // namespace sundrift::render
