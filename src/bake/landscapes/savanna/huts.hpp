#pragma once

#include "mesh/mesh.hpp"

// Mud walls under thatch. Each stands on its origin.
namespace sundrift::bake::savanna {

/// Round, thatched and painted.
Mesh rondavel(Rgb paint);
Mesh thatched_pier();

} // namespace sundrift::bake::savanna
