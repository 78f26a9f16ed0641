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

/// The colours of distant land.
struct Slopes {
    Rgb pasture = hex(0x74b848);
    Rgb forest = hex(0x1c7454);
    Rgb rock = hex(0x78789c);
    float snow_line = 0.27F; ///< as a share of the greatest height
};

/// A horn among lesser summits. `size` is the width and greatest height, m.
Mesh massif(glm::vec2 size, const Slopes& slopes, int seed);

/// Pasture between woods, with hamlets whose walls are of this material.
Mesh foothill(glm::vec2 size, const Slopes& slopes, const Material& hamlet, int seed);

/// A model as it is seen from far away at sea level, `pixels` wide. The unit is that width.
Picture skyline(const Mesh& land, int pixels, const Light& light);

} // namespace sundrift::bake
