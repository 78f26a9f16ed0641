#pragma once

#include "slice.hpp"

namespace sundrift::render {

/// The face round a tunnel's mouth, at the near cut.
void paint_portal(const Slice& slice);

} // namespace sundrift::render
