#pragma once

#include "mesh/mesh.hpp"

// Dunes, and what grows among them. Each stands on its origin.
namespace sundrift::bake::dunes {

/// Sand is painted and not lit, so that the foot of a dune is the very colour of the ground.
struct Sand {
    Rgb level = hex(0xf8c058);
    std::array<Rgb, 2> sunlit{hex(0xf8b848), hex(0xffe490)}; ///< low on a slope, and high
    std::array<Rgb, 2> shaded{hex(0xdc7c34), hex(0xa84840)};
};

/// A winding crest between a sunlit slope and a shaded one. `size` is its width and height.
Mesh dune(glm::vec2 size, const Sand& sand, int seed);
/// Dune behind dune, for the horizon.
Mesh sand_sea(int seed);
Mesh date_palm(float height, float lean, int seed);

} // namespace sundrift::bake::dunes
