#pragma once

#include "mesh/mesh.hpp"

// The far edge of the plain. Each lies behind z = 0.
namespace sundrift::bake::savanna {

/// A lone volcano with a cap of snow.
Mesh snowy_mountain();
/// Low swells of grass with acacias on them.
Mesh far_plain(int seed);

} // namespace sundrift::bake::savanna
