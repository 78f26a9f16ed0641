#pragma once

#include "path.hpp"
#include "sundrift/track/track_file.hpp"

namespace sundrift::roadworks {

/// A section eases in and out, so its middle is up to this much tighter than the bend that it stands for.
inline constexpr double section_tightening = 4.0 / 3;

/// Gives a track the shape of a smooth path, in few and round numbers that a person can go on to edit: points
/// for a closed path and sections for an open one. The more it turns, the wider its road.
void fit_shape(track::TrackFile& track, const Path& path);

/// The track as it reads back from its own text.
track::TrackFile as_written(const track::TrackFile& track, std::span<const track::Theme> themes);

} // namespace sundrift::roadworks
