#pragma once

#include "mesh/mesh.hpp"

// What lines the old town's streets. Each stands on its origin.
namespace sundrift::bake::harbour {

Mesh lantern_post();
/// A young lime tree.
Mesh street_tree(int seed);
/// Signal flags on a line 22 m long, between two poles.
Mesh bunting(int seed);

} // namespace sundrift::bake::harbour
