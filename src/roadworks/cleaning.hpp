#pragma once

#include "path.hpp"

// Takes out of a recorded line what is not the road. `grain` is the size in metres below which a wiggle is
// taken for the receiver's, and not the road's.
namespace sundrift::roadworks {

/// Drops points that leap away from the line and straight back. Gives how many.
std::size_t drop_strays(Path& path, double grain);

/// Makes one point of each standstill, and leaves the rest at least about a grain apart.
Path settled(const Path& path, double grain);

/// The standard deviation of the points from side to side, which is 0 for a clean line however it bends.
double jitter_of(const Path& path);

/// An evenly spaced line, with the jitter averaged away and the corners between sparse points rounded.
Path smoothed(const Path& path, double jitter, double grain);

/// Cuts from an evenly spaced line each short way out and back, such as a driveway or a wrong turning, which
/// easing would blow up into a full circle.
Path without_dead_ends(const Path& path, double grain);

} // namespace sundrift::roadworks
