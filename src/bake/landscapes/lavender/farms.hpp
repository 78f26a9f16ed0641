#pragma once

#include "mesh/mesh.hpp"

// Pale stone buildings with blue shutters. Each stands on its origin.
namespace sundrift::bake::lavender {

/// `design` is 0, 1 or 2.
Mesh farm(int design);
Mesh abbey();
/// Without its sails, whose hub is 14 m up.
Mesh mill_tower();
/// Face on, with the hub at the origin.
Mesh mill_sails();
Mesh beehives();

} // namespace sundrift::bake::lavender
