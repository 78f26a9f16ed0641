#pragma once

#include "scenery/parts.hpp"

// The trees of temperate country, grown from a description of their species. Each stands on its origin.
namespace sundrift::bake {

enum class LeafShape { oval, lobed, blossom };

struct Canopy {
    Rgb deep{0.0F}; ///< underneath and inside
    Rgb middle{0.0F};
    Rgb bright{0.0F}; ///< on top
    LeafShape leaf = LeafShape::oval;
    float leaf_length = 0.26F; ///< m
    float translucence = 0.3F; ///< 0..1: how much of its colour it keeps in shade
};

struct Bark {
    Rgb colour = hex(0x80583c);
    Rgb marks = hex(0x50342c);
    glm::vec3 grain{9, 1.5, 9}; ///< marks to the metre
    float marked = 0.5F;        ///< 0..1
};

/// Lengths are in metres.
struct TreeShape {
    float height = 10;
    float crown_radius = 4;
    float clear_trunk = 2.5F; ///< the height at which the crown begins
    float leader = 0;         ///< 0..1: how far the trunk carries on through the crown
    float trunk_radius = 0.3F;
    float lean = 0;      ///< how far to the right of the foot the crown is
    float crook = 0.14F; ///< how far a limb wanders, as a share of its length
    int sprays = 70;
    glm::vec2 spray_size{0.95, 0.6}; ///< half its width and height
};

struct Species {
    TreeShape shape;
    Canopy canopy;
    Bark bark;
};

/// The leaves at the end of one twig. `tone`, from -1 to 1, shifts them from deep to bright.
Mesh leaf_spray(glm::vec3 centre, glm::vec2 half_size, const Canopy& canopy, float tone, Dice& dice);

/// A tapering length of wood.
Mesh bough(const std::vector<glm::vec3>& path, float thick, float thin, const Bark& bark);

Mesh broadleaf(const Species& species, int seed);

/// A mound of sprays. `size` is its half-width and height.
Mesh shrub(glm::vec2 size, const Canopy& canopy, int seed);

/// Trees of these species side by side over undergrowth, with coarse leaves, for the middle distance.
Mesh copse(const std::vector<Species>& trees, float spacing, int seed);

} // namespace sundrift::bake
