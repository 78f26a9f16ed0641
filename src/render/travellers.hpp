#pragma once

#include "frame_context.hpp"
#include "sundrift/render/seen_things.hpp"

namespace sundrift::render {

/// Adds the props that are travelling along a stretch at this moment. Each rule is an endless belt of them,
/// of which only what lies in its own district shows, so where they are depends on nothing but the time.
void find_travellers(const FrameContext& frame, const Stretch& stretch, std::vector<SeenProp>& found);

} // namespace sundrift::render
