#pragma once

#include "slice.hpp"
#include "sundrift/render/seen_things.hpp"

// Each of these is for a cut that lies in a tunnel, or for the slice that begins at one.
namespace sundrift::render {

/// Its walls, roof, ribs and lamps, and the mound that covers them.
void paint_tunnel(const Slice& slice);

/// Those of the lamps at a cut, if it has any.
void add_tunnel_glints(const FrameContext& frame, const Cut& cut, std::vector<Glint>& glints);

} // namespace sundrift::render
