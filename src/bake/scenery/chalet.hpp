#pragma once

#include "scenery/parts.hpp"

// A mountain house in any size, colours and season. Its origin is on the ground, in the middle of the front.
namespace sundrift::bake {

inline constexpr Material dark_glass{.colour = hex(0x284c88), .gloss = 0.8F, .emission = 0.3F};

enum class Season { summer, winter };

struct Chalet {
    glm::vec2 size{10, 9}; ///< width and depth, m
    int storeys = 2;       ///< below the gable; of two or more, the first is plastered
    float pitch = 0.45F;   ///< of the roof, as rise over run
    Rgb boards = hex(0xb87038);
    Rgb shutters = hex(0x209058);
    Rgb roof = hex(0xc05038);
    Season season = Season::summer; ///< flowers on the balconies, or lit windows and a roof full of snow
};

/// A timber house with its gable to the front.
Mesh chalet(const Chalet& design, int seed);

/// A row of icicles that hang from a line.
Mesh icicles(glm::vec3 from, glm::vec3 to, Dice& dice);

} // namespace sundrift::bake
