#pragma once

#include "scenery/facade.hpp"

#include <vector>

// Buildings stand to the right of the road, so only their front and left walls are fitted out.
namespace sundrift::bake {

enum class Roof {
    parapet, ///< flat, behind a low wall
    hipped,  ///< tiled, with a chimney
    gabled,  ///< tiled, with its gable to the front
    spire,   ///< a steep tiled pyramid
    dome,
    pergola, ///< a terrace under beams and a vine
    terrace, ///< a terrace with a parasol
};

/// One box of a building.
struct Wing {
    glm::vec3 foot{0.0F}; ///< the middle of the foot of its front wall; on the ground it gets a foundation
    glm::vec2 size{0.0F}; ///< width and depth, m
    std::vector<Storey> storeys;
    Roof roof = Roof::parapet;
};

Mesh building(const std::vector<Wing>& wings, const ColourScheme& scheme, Dice& dice);

/// Barrel tiles over a `size` (width and depth) that is centred on the origin. The ridge runs `ridge` each
/// way from the middle, along x and z.
Mesh tiled_roof(glm::vec2 size, float rise, glm::vec2 ridge, Rgb colour);

/// A block of limewashed wall.
Mesh plastered(glm::vec3 corner, glm::vec3 opposite, Rgb colour);

/// A block of coursed stone.
Mesh masonry(glm::vec3 corner, glm::vec3 opposite);

} // namespace sundrift::bake
