#pragma once

#include "atlas/picture.hpp"
#include "sundrift/core/colour.hpp"

// Painted layers that the game slides over a prop. The unit is the metre.
namespace sundrift::bake {

struct Plume {
    float foot = 0;   ///< how far above the origin it starts, m
    float height = 1; ///< m
    float radius = 1; ///< at its foot, m
    Colour low;
    Colour high;
};

/// Half-clear steam or smoke.
Picture plume(const Plume& shape);
/// Bright gobs in a fall of this half-width and height, for the game to slide down it.
Picture lava_streaks(glm::vec2 size);

} // namespace sundrift::bake
