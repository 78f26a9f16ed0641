#pragma once

#include "atlas/picture.hpp"
#include "mesh/mesh.hpp"
#include "paint/light.hpp"

// Land for the horizon. Each model lies behind z = 0 and sinks to y = 0 at both ends.
namespace sundrift::bake {

/// `size` is the width and greatest height, m.
Mesh mountain(glm::vec2 size, int seed);
/// With fields, woods and villages.
Mesh farmed_hill(glm::vec2 size, int seed);
/// Wooded, with a rocky shore and a hamlet.
Mesh island(glm::vec2 size, int seed);
Mesh lighthouse_island();

/// A model as it is seen from far away at sea level, `pixels` wide. The unit is that width.
Picture skyline(const Mesh& land, int pixels, const Light& light);

} // namespace sundrift::bake
