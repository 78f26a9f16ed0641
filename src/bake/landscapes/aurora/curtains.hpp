#pragma once

#include "atlas/picture.hpp"
#include "mesh/material.hpp"

namespace sundrift::bake::aurora {

/// Lengths are shares of the picture's width.
struct Curtain {
    glm::vec2 hem_ends{0.0F}; ///< the height of its lower edge at the left and at the right
    float folds = 2;
    float ray_length = 0.15F;
    Rgb hem = hex(0x20ff38);
    Rgb crown = hex(0x9018b0);
    int seed = 0;
};

/// A folded sheet of northern lights, to be added to the sky. The origin is the middle of its foot and the
/// unit is its width.
Picture northern_lights(const Curtain& curtain);

} // namespace sundrift::bake::aurora
