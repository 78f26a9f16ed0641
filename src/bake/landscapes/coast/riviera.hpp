#pragma once

#include "mesh/mesh.hpp"

// The buildings of a Mediterranean resort. Each origin is on the ground, in the middle of the front.
namespace sundrift::bake::coast {

inline constexpr int villa_designs = 6;
inline constexpr int townhouse_designs = 5;

Mesh villa(int design);
Mesh townhouse(int design);
Mesh hotel();
Mesh church();
/// Without its sails, whose hub is 8.3 m above its origin.
Mesh windmill();
/// Face on, with their hub at the origin.
Mesh windmill_sails();
/// 26 m tall, with its keeper's cottage to the left.
Mesh lighthouse();

} // namespace sundrift::bake::coast
