#pragma once

#include "mesh/mesh.hpp"

// Each stands on its origin.
namespace sundrift::bake {

/// With up to four arms, and `stones` at its foot.
Mesh saguaro(float height, int arms, Rgb stones, int seed);
Mesh prickly_pear(Rgb fruit, int seed);
/// A family of them, in flower.
Mesh barrel_cacti(int seed);

} // namespace sundrift::bake
