#pragma once

#include "sundrift/track/course.hpp"
#include "sundrift/track/track_file.hpp"

// Both throw `FileError` for a road that cannot be driven. Their results point into the track's theme.
namespace sundrift::track {

Road compile_road(const TrackFile& track);

/// The track with all that a race needs round it: a place for the grid, and a road to go on along.
/// Given `stages`, its exits are followed through them, fork by fork, to the goals of a whole tour.
Course compile_course(const TrackFile& track, std::span<const TrackFile> stages = {});

} // namespace sundrift::track
