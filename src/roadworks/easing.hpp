#pragma once

#include "path.hpp"

// Makes a real road one that the game's cars can drive.
namespace sundrift::roadworks {

/// The share of its length that a road would have to gain, to turn as it does with no bend under `radius`.
double tightness_of(const Path& path, double radius);

struct EasedPath {
    Path path;
    int bends = 0; ///< that were too tight
};

/// Opens every bend to `radius`, and leaves the rest of the road where it is. A hairpin swells outwards, and
/// so keeps its length and its turn.
EasedPath with_bends_eased(const Path& path, double radius);

/// Evens out the heights of an evenly spaced path, so that no crest throws a car and no slope is over
/// `steepest`. Gives the steepest that there was, once the bumps were gone.
double tame_slopes(Path& path, double steepest);

} // namespace sundrift::roadworks
