#pragma once

#include "mesh/mesh.hpp"

// Mountains for the horizon. Each model lies behind z = 0 and sinks to y = 0 at both ends.
namespace sundrift::bake {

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

} // namespace sundrift::bake
