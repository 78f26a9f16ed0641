#pragma once

#include "sundrift/track/centre_line.hpp"

// What tracing a circuit and tracing an open road have in common.
namespace sundrift::track {

void check_not_too_long(const TrackFile& track, double length, int line);

/// Empty joints for a road of this length. Throws `FileError` if it is too short.
std::vector<Joint> joints_for(const TrackFile& track, double length);

/// The index of the section or point that a distance falls to.
std::size_t part_at(const std::vector<double>& starts, double distance);

} // namespace sundrift::track
