#pragma once

#include "checkpoints.hpp"

namespace sundrift::track {

/// Gives each joint its district: those that the file names, or else the theme's in turn. `starts` are the
/// distances of the file's sections.
void lay_districts(Road& road, const TrackFile& track, std::span<const double> starts, const Ending& ending);

} // namespace sundrift::track
