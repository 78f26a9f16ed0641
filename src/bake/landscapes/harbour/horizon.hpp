#pragma once

#include "mesh/mesh.hpp"

// What lies across the water.
namespace sundrift::bake::harbour {

/// Steep rock that rises from the sea, with forest at its foot and snow in its gullies.
Mesh fells(glm::vec2 size, int seed);
/// Ranks of houses that climb a knoll, and towers above them.
Mesh far_town();
Mesh far_docks();

} // namespace sundrift::bake::harbour
