#pragma once

#include "mesh/mesh.hpp"

// The foot of each trunk is at the origin.
namespace sundrift::bake {

struct PalmShape {
    float height = 9;          ///< of the trunk, m
    float lean = 0;            ///< how far to the right of the foot the crown is, m
    float frond_length = 3.8F; ///< m
    int seed = 0;
};

Mesh palm(const PalmShape& shape);
Mesh cypress(float height, int seed);
/// An umbrella pine: bare, forked limbs under a flat crown.
Mesh stone_pine(float height, float lean, int seed);

} // namespace sundrift::bake
