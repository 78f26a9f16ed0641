#pragma once

#include "checkpoints.hpp"
#include "sundrift/track/road.hpp"
#include "sundrift/track/track_file.hpp"

#include <span>

namespace sundrift::track {

/// A track's road with its widths, districts and checkpoints, and nothing standing beside it yet.
/// Throws `FileError` for one that cannot be driven.
Road lay_road(const TrackFile& track, const Ending& ending = {});

/// Puts up a laid road's signs and its checkpoints' gantries, and plants its scenery.
void furnish(Road& road, std::span<const Landmark> landmarks);

/// A straight, level road that matches one end of another.
Road plain_road(const Road& neighbour, const Joint& end);

} // namespace sundrift::track
