#pragma once

#include "slice.hpp"

namespace sundrift::render {

inline constexpr double barrier_range = 480;

/// Paints the rails and walls that stand on a slice.
void paint_barriers(const FrameContext& frame, const Slice& slice);

/// Their shadows, and the light of those that glow, on the ground.
void paint_barrier_feet(const Slice& slice);

} // namespace sundrift::render
