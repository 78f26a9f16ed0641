#pragma once

#include "scenery/foliage.hpp"

// The plants of a rain forest. Each stands on its origin.
namespace sundrift::bake::jungle {

inline constexpr Foliage emerald{.shaded = hex(0x08704c), .sunlit = hex(0x60d838), .leaf_length = 0.55F};

/// A buttressed trunk under a broad crown, hung with lianas. The crown is `lean` metres to the right.
Mesh forest_giant(float height, float lean, const Foliage& foliage, int seed);

/// Crowns heaped on one another from the ground up, about 20 m wide, for the middle distance.
Mesh canopy(const Foliage& emergent, int seed);

/// A leafy stem that hangs from `top`.
Mesh liana(glm::vec3 top, float length, Dice& dice);

Mesh fern(float frond_length, Rgb colour, int seed);
Mesh tree_fern(float height, float lean, int seed);
Mesh banana(float height, int seed);

/// Heart-shaped leaves on long stalks.
Mesh elephant_ears(Rgb leaf, Rgb veins, int seed);

/// Paddle leaves, and zigzags of bright bracts.
Mesh heliconia(Rgb bract, Rgb tip, int seed);

} // namespace sundrift::bake::jungle
