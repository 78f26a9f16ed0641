#pragma once

#include "sundrift/track/road.hpp"
#include "sundrift/track/track_file.hpp"

namespace sundrift::track {

/// From the centre of a road that forks to the centre of each way out, at the nose.
inline constexpr double branch_offset = 7.5;

/// Lays a stage that ends by widening for a fork, under boards that name the two stages beyond.
Road lay_forking_road(TrackFile track, const Sided<const TrackFile*>& exits);

/// The finished way from one side of a fork to the checkpoint at which `next` begins. `twin` is the other
/// way.
Road build_branch(const Road& stage, Side side, const Road& next, RoadId twin);

} // namespace sundrift::track
