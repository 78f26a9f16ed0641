#pragma once

#include "sundrift/track/centre_line.hpp"

namespace sundrift::track {

/// The centres and headings of a circuit's joints, along a spline through its points. Throws `FileError` if
/// it is too short or too long, or if two points lie on one another.
CentreLine trace_circuit(const TrackFile& track);

} // namespace sundrift::track
