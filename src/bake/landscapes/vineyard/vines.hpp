#pragma once

#include "scenery/woodland.hpp"

// The vines and the gear of the harvest. Each stands on its origin.
namespace sundrift::bake::vineyard {

inline constexpr Canopy vine_leaves{hex(0x185438), hex(0x58982c), hex(0xc8dc48), LeafShape::lobed, 0.24F};

/// On a stake, and hung with grapes.
Mesh vine(int seed);
/// A slice across rows of vines that runs to the right, rising by `slope`. Slices line up one behind another.
Mesh vine_rows(int rows, float slope, float leaf_length, int seed);
/// A stack of casks on their sides, beside a tub of grapes.
Mesh barrels();
/// Loaded with grapes, and seen from the side.
Mesh harvest_cart();
/// A lemon tree in a terracotta pot.
Mesh potted_lemon();

} // namespace sundrift::bake::vineyard
