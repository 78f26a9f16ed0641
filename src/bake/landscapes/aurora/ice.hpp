#pragma once

#include "mesh/mesh.hpp"

// Things of snow and ice. Each stands on its origin.
namespace sundrift::bake::aurora {

inline constexpr Rgb flame = hex(0xffb848);

constexpr Material shining(Rgb colour) {
    return {.colour = colour, .emission = 1, .glow = colour * colour * 0.5F};
}

/// A mound of snow that the wind has ridged.
Mesh heap(glm::vec3 middle, glm::vec3 radii, int seed);

/// A cluster of crystals that shine from within.
Mesh ice_spires(float height, Rgb glow, int seed);

/// A bow of crystals over the road. Its feet are 19 m apart.
Mesh ice_arch(Rgb glow, int seed);

/// Walls and towers of lit ice, 46 m wide.
Mesh ice_palace();

/// A wind-shaped heap about 6 m wide.
Mesh snow_drift(int seed);

} // namespace sundrift::bake::aurora
