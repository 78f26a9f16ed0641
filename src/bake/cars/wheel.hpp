#pragma once

#include "mesh/mesh.hpp"

namespace sundrift::bake {

enum class Rim {
    alloy,     ///< five pairs of silver spokes
    gold_mesh, ///< many thin spokes inside a polished lip
    hubcap,    ///< a chrome dome inside a white wall
};

/// A pair of wheels. Lengths are metres.
struct Axle {
    float z = 0;
    float radius = 0;
    float tyre_width = 0;
    float half_track = 0; ///< from the car's middle to a tyre's outer wall
    Rim rim = Rim::alloy;

    /// The centre of the right-hand wheel.
    glm::vec3 hub() const { return {half_track - tyre_width / 2, radius, z}; }
};

/// One wheel, centred on the origin, with its face towards +x.
Mesh wheel(const Axle& axle);

} // namespace sundrift::bake
