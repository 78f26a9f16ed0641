#pragma once

#include "mesh/mesh.hpp"

// Each stands on its origin and faces +x. `stride` is how far its near feet are ahead of their rest, m.
namespace sundrift::bake::savanna {

Mesh giraffe(float stride);
Mesh elephant(float stride);
/// With her calf behind her.
Mesh elephant_family();
Mesh zebra(bool grazing, float stride);
Mesh lion();

} // namespace sundrift::bake::savanna
