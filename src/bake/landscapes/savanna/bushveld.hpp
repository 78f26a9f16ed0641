#pragma once

#include "scenery/parts.hpp"

// The trees and rocks of the plain. Each stands on its origin.
namespace sundrift::bake::savanna {

inline constexpr Material dark_bark = sunny(hex(0x583828));

/// Flat tiers of leaves on a fan of crooked boughs. The crown is centred `lean` to the right of the foot.
Mesh acacia(float height, float lean, int seed);
/// An acacia that is scarlet with blossom.
Mesh flame_tree(float height, float lean, int seed);
Mesh baobab(float height, int seed);
Mesh termite_mound(int seed);
/// A pile of granite boulders, about 16 m wide.
Mesh kopje(int seed);
/// A kopje on which a lion stands, looking right.
Mesh lion_rock();

} // namespace sundrift::bake::savanna
