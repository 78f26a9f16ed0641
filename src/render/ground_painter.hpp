#pragma once

#include "slice.hpp"

namespace sundrift::render {

/// Paints the land and water of a slice, from one side of the view to the other, and the surf between them.
void paint_ground(const Slice& slice);

} // namespace sundrift::render
