#pragma once

#include "mesh/mesh.hpp"

// Those who cross the sand, and their camp. Each stands on its origin.
namespace sundrift::bake::dunes {

/// Faces +x.
Mesh camel(Rgb cloth, bool ridden, float stride);
/// Five camels in a file, walking towards +x.
Mesh caravan();
Mesh tent(Rgb stripe);

} // namespace sundrift::bake::dunes
