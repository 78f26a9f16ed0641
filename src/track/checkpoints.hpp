#pragma once

#include "sundrift/track/road.hpp"
#include "sundrift/track/track_file.hpp"

#include <span>

namespace sundrift::track {

/// How an open road ends.
struct Ending {
    GateKind gate = GateKind::goal;
    double run_on = 0; ///< m from there to where the clock is next extended
};

/// Gives a road its checkpoints, the last of them at its end, and the time allowed to reach each. Where the
/// file lists none, a circuit has them at its points, whose distances are `starts`, and an open road evenly,
/// unless it ends in a fork or has an extension, as a stage of a tour does.
void set_checkpoints(Road& road, const TrackFile& track, std::span<const double> starts,
                     const Ending& ending);

} // namespace sundrift::track
