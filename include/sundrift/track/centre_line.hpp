#pragma once

#include "sundrift/track/road.hpp"
#include "sundrift/track/track_file.hpp"

#include <vector>

namespace sundrift::track {

inline constexpr double nominal_segment_length = 4;

/// A road's shape, before anything stands on it.
struct CentreLine {
    double length = 0;
    std::vector<Joint> joints;  ///< with their points and tangents; no widths, lanes or districts yet
    std::vector<double> starts; ///< the distance at which each of the file's sections or points lies
};

/// From either form of file. Throws `FileError` for a road that is too short, long, tight or steep.
CentreLine trace_centre_line(const TrackFile& track);

/// The same, however tight or steep, for those who want to see where. It still refuses a road that is too
/// short or too long, and points that lie on one another.
CentreLine sketch_centre_line(const TrackFile& track);

} // namespace sundrift::track
