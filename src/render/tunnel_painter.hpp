#pragma once

#include "slice.hpp"

// Each of these is for a slice whose near cut lies in a tunnel.
namespace sundrift::render {

/// Its walls, roof, ribs and lamps, and the mound that covers them.
void paint_tunnel(const Slice& slice);

/// The face round a tunnel's mouth, at the near cut.
void paint_portal(const Slice& slice);

} // namespace sundrift::render
