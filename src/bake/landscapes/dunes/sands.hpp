#pragma once

#include "mesh/mesh.hpp"

// Dunes, and what lives among them. Each stands on its origin.
namespace sundrift::bake::dunes {

/// A winding crest between a sunlit slope and a shaded one. `size` is its width and height.
Mesh dune(glm::vec2 size, int seed);
/// Dune behind dune, for the horizon.
Mesh sand_sea(int seed);
Mesh date_palm(float height, float lean, int seed);
/// Faces +x.
Mesh camel(Rgb cloth, bool ridden, float stride);
/// Five camels in a file, walking towards +x.
Mesh caravan();
Mesh tent(Rgb stripe);

} // namespace sundrift::bake::dunes
