#pragma once

#include "slice.hpp"

namespace sundrift::render {

/// Paints the lengths of wire and cable that hang beside one slice, with their hangers and bulbs.
void paint_wires(const Slice& slice);

} // namespace sundrift::render
