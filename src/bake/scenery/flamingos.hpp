#pragma once

#include "mesh/mesh.hpp"

namespace sundrift::bake {

/// A wading flock that stands on its origin. Most face +x.
Mesh flamingos(int birds, int seed);

} // namespace sundrift::bake
