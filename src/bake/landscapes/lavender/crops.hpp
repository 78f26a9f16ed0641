#pragma once

#include "mesh/mesh.hpp"

// A field is drawn as slices across its rows, which line up one behind another. A slice runs to the right
// from its origin, up the slope that the theme's ground has.
namespace sundrift::bake::lavender {

inline constexpr float field_slope = 0.16F;

/// `width` is in metres, and `coarseness` multiplies the size of flowers that are only seen from afar.
struct Slice {
    float width = 12;
    float coarseness = 1;
    int seed = 0;
};

Mesh lavender_rows(const Slice& slice);
Mesh sunflower_rows(const Slice& slice);
/// Ripe, with poppies in it.
Mesh standing_wheat(const Slice& slice);

/// A round bale on its side. It stands on its origin.
Mesh hay_bale(float yaw);

} // namespace sundrift::bake::lavender
