#pragma once

#include "slice.hpp"

namespace sundrift::render {

/// Paints the land and water of a slice, from one side of the view to the other, and the surf between them.
void paint_ground(const Slice& slice);

/// Of a fork's median, which turns from one stage's into the next's.
Colour median_colour(const Cut& cut);

} // namespace sundrift::render
