#pragma once

#include "scenery/parts.hpp"

// Leaves, and the low plants that are made of them. Each stands on its origin.
namespace sundrift::bake {

struct Foliage {
    Rgb shaded = hex(0x187444);
    Rgb sunlit = hex(0x88d43c);
    Rgb blossom{1.0F};
    float in_bloom = 0;        ///< 0..1: how much of it is blossom
    float leaf_length = 0.17F; ///< m
};

/// A diamond that is creased along its rib. It is lit by `normal`, whichever way it lies.
void add_leaf(Mesh& mesh, glm::vec3 stalk, glm::vec3 length, glm::vec3 half_width, glm::vec3 normal,
              Rgb colour);

/// A dense ball of leaves.
Mesh leaf_clump(glm::vec3 centre, glm::vec3 radii, const Foliage& foliage, Dice& dice);

/// A mound of clumps. `size` is its half-width and height.
Mesh bush(glm::vec2 size, const Foliage& foliage, int seed);

/// Clumps along a curve: a hedge, a climber or a window box.
Mesh garland(const std::vector<glm::vec3>& path, float radius, const Foliage& foliage, Dice& dice);

/// A low bed of flowers in two colours.
Mesh flower_bed(Rgb first, Rgb second, int seed);

/// Tufts of long grass with seed heads.
Mesh dune_grass(int tufts, int seed);

/// A rosette of thick leaves whose edges have a colour of their own.
Mesh agave(Rgb leaf, Rgb edge, int seed);

} // namespace sundrift::bake
