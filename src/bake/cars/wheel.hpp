#pragma once

#include "mesh/mesh.hpp"

namespace sundrift::bake {

enum class Rim {
    alloy,     ///< five pairs of silver spokes
    gold_mesh, ///< many thin spokes inside a polished lip
    hubcap,    ///< a chrome dome inside a white wall
    star,      ///< five broad spokes
    gravel,    ///< white, with a ring of slots
    wire,      ///< fine crossed spokes
    bronze,    ///< six dark gold spokes
    pressed,   ///< a heavy vehicle's steel dish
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

/// The face of a wheel that is centred on the origin, towards +x. `beat` is 0 or 1, and turns it by half the
/// angle between two spokes.
Mesh rim(const Axle& axle, int beat);

/// The same with its tyre.
Mesh wheel(const Axle& axle, int beat = 0);

} // namespace sundrift::bake
