#pragma once

#include "mesh/mesh.hpp"

// What has been built in the forest. Each stands on its origin.
namespace sundrift::bake::autumn {

Mesh log_cabin(Rgb roof);
/// Half-timbered, without its wheel, whose hub is 6.6 m to the left of the origin and 3 m up.
Mesh water_mill();
/// Face on, with the hub at the origin.
Mesh mill_wheel();
/// One frame of a covered bridge, with posts 17 m apart. In a close file, they make its roof.
Mesh bridge_truss();
/// The same bridge's entrance.
Mesh bridge_gable();
/// White towers with slate spires, on a wooded crag.
Mesh forest_castle();

} // namespace sundrift::bake::autumn
