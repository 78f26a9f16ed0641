#pragma once

#include "mesh/mesh.hpp"

// Long grass, and the flowers that grow in it. Each stands on its origin.
namespace sundrift::bake {

struct Tussocks {
    Rgb root{0.0F};
    Rgb tip{0.0F};
    glm::vec2 size{0.0F}; ///< the half-width of the ground they grow on, and their height, m
    float splay = 0.3F;   ///< how far a blade may lean for each unit of its height
};

Mesh dry_grass(const Tussocks& tussocks, int seed);

/// Spikes of flowers over a tuft of leaves.
Mesh lupins(Rgb first, Rgb second, int seed);

/// A drift of hay meadow in flower, 6 m wide.
Mesh meadow(Rgb first, Rgb second, int seed);

} // namespace sundrift::bake
