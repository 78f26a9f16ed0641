#pragma once

#include "mesh/mesh.hpp"

// The hills and islands round the bay. Each lies behind z = 0 and sinks to y = 0 at both ends.
namespace sundrift::bake::coast {

/// `size` is the width and greatest height, m.
Mesh mountain(glm::vec2 size, int seed);
/// With fields, woods and villages.
Mesh farmed_hill(glm::vec2 size, int seed);
/// Wooded, with a rocky shore and a hamlet.
Mesh island(glm::vec2 size, int seed);
Mesh lighthouse_island();

} // namespace sundrift::bake::coast
