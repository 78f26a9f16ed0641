#pragma once

#include "mesh/mesh.hpp"

// The trees, rocks and huts of the plain. Each stands on its origin.
namespace sundrift::bake::savanna {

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
/// Round, thatched and painted.
Mesh rondavel(Rgb paint);
Mesh thatched_pier();
/// A lone volcano with a cap of snow, for the horizon.
Mesh snowy_mountain();
/// Low swells of grass with acacias on them, for the horizon.
Mesh far_plain(int seed);

} // namespace sundrift::bake::savanna
