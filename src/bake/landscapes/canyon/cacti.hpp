#pragma once

#include "mesh/mesh.hpp"

// Each stands on its origin.
namespace sundrift::bake::canyon {

/// With up to four arms.
Mesh saguaro(float height, int arms, int seed);
Mesh prickly_pear(Rgb fruit, int seed);
/// A family of them, in flower.
Mesh barrel_cacti(int seed);

} // namespace sundrift::bake::canyon
