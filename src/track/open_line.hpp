#pragma once

#include "sundrift/track/centre_line.hpp"

namespace sundrift::track {

/// In the middle of a section, between its easing in and its easing out.
double peak_curvature(const Section& section);

/// The centres and headings of an open road's joints. Throws `FileError` if it is too short or too long.
CentreLine trace_sections(const TrackFile& track);

} // namespace sundrift::track
