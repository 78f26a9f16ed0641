#pragma once

#include "mesh/mesh.hpp"

// Each boat points along +x, with its origin on the waterline amidships.
namespace sundrift::bake::coast {

/// Under a striped spinnaker.
Mesh sailboat(Rgb hull_colour, Rgb sail, Rgb stripe);
Mesh motor_yacht();
Mesh fishing_boat(Rgb hull_colour, Rgb stripe);

} // namespace sundrift::bake::coast
