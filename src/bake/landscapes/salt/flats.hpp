#pragma once

#include "mesh/mesh.hpp"

// What stands on the salt, and round its rim. Each stands on its origin.
namespace sundrift::bake::salt {

inline constexpr Rgb indigo = hex(0x403888);

/// Raked up to dry: one heap about 2 m tall, and `smaller` ones beside it.
Mesh salt_cones(int smaller, int seed);
Mesh crystals(Rgb tint, int seed);
/// Cubes of rock salt that have grown one out of another.
Mesh halite(float height, Rgb deep, Rgb pale, int seed);
/// Dark rock, about 14 m wide, on which giant cacti grow.
Mesh islet(int seed);
/// Sawn blocks, in a tapering stack.
Mesh block_stack(int courses, float half_width);
/// A tall pole with a pennant in two colours.
Mesh flag(Rgb first, Rgb second, float height);
/// Flags of many colours on a mound of salt.
Mesh flag_stand(int seed);
/// A three-wheeler under sail, pointing along +x.
Mesh land_yacht(Rgb sail, Rgb stripe);
/// Points along +x, with its origin under the cabin.
Mesh airship();
/// Snowy cones for the horizon.
Mesh volcanoes(int seed);

} // namespace sundrift::bake::salt
