#pragma once

#include "scenery/facade.hpp"

// Old country buildings of stone. Only their front and left walls have openings.
namespace sundrift::bake {

/// Lays weathered courses over whatever colour a surface has. `stone_size` is one stone's length and height.
Decal stone_courses(glm::vec2 stone_size = {0.62, 0.3});

Mesh stone_block(glm::vec3 corner, glm::vec3 opposite, Rgb colour);

/// A dark round-headed opening with a pale surround, in a wall that faces the eye.
Mesh stone_window(glm::vec3 sill, glm::vec2 size, Rgb wall);

/// A corbelled parapet with merlons, round the top of walls of this width and depth. Centred on the origin.
Mesh battlements(glm::vec2 size, Rgb colour);

struct StoneHouse {
    glm::vec3 foot{0.0F}; ///< the middle of the foot of its front wall
    glm::vec2 size{0.0F}; ///< width and depth, m
    std::vector<Storey> storeys;
    bool gable_in_front = false;
};

/// Under a low tiled roof, with a chimney.
Mesh stone_house(const StoneHouse& house, const ColourScheme& scheme, Dice& dice);

enum class TowerTop { battlements, tiles };

/// A square tower with slit windows and a belfry, centred on the origin.
Mesh stone_tower(float width, float height, TowerTop top, const ColourScheme& scheme);

} // namespace sundrift::bake
