#pragma once

#include "slice.hpp"

namespace sundrift::render {

/// Paints a slice of the road over its ground: shoulders, kerbs, asphalt and markings.
void paint_road(const Slice& slice);

} // namespace sundrift::render
