#pragma once

#include "mesh/mesh.hpp"

// The works that harvest the salt. Each stands on its origin.
namespace sundrift::bake::salt {

/// A belt that climbs over the road to a heap, on trestles 15 m to each side of the origin.
Mesh conveyor();
/// Two hoppers on legs, with a lift between them.
Mesh silos(Rgb paint);

} // namespace sundrift::bake::salt
