#pragma once

#include "slice.hpp"

namespace sundrift::render {

/// Paints the cliffs, hedges and retaining walls beside one slice. Each grows out of the ground as its
/// district begins, and sinks back as it ends.
void paint_walls(const Slice& slice);

} // namespace sundrift::render
