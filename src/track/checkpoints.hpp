#pragma once

#include "sundrift/track/road.hpp"
#include "sundrift/track/track_file.hpp"

#include <span>

namespace sundrift::track {

/// Gives a road its checkpoints, the last of them at its end, and the time allowed to reach each. Where the
/// file lists none, a circuit has them at its points, whose distances are `starts`, and an open road evenly,
/// unless it is a stage of a tour.
void set_checkpoints(Road& road, const TrackFile& track, std::span<const double> starts);

} // namespace sundrift::track
