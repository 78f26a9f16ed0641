#pragma once

#include "slice.hpp"

namespace sundrift::render {

/// Paints a slice of the road over its ground: shoulders, kerbs, asphalt and markings.
void paint_road(const Slice& slice);

/// Paints the rails and walls that stand on a slice.
void paint_barriers(const FrameContext& frame, const Slice& slice);

} // namespace sundrift::render
