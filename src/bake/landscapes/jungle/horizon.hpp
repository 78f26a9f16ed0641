#pragma once

#include "atlas/picture.hpp"
#include "mesh/mesh.hpp"

// Far towers of rock, and the wet air before them.
namespace sundrift::bake::jungle {

/// Wooded limestone towers, for `skyline`. `size` is the width and greatest height, m.
Mesh karst(glm::vec2 size, int seed);

// The origin of these is the middle of the foot, and the unit is the width.
Picture mist_bank(int seed);
Picture rainbow();

} // namespace sundrift::bake::jungle
