#pragma once

#include "mesh/mesh.hpp"

// What has been built in the forest. Each stands on its origin.
namespace sundrift::bake::autumn {

Mesh log_cabin(Rgb roof);
/// Half-timbered, without its wheel, whose hub is 6.6 m to the left of the origin and 3 m up.
Mesh water_mill();
/// Face on, with the hub at the origin.
Mesh mill_wheel();
/// The gable of a covered bridge. It is solid: the game cuts the way through.
Mesh bridge_gable();
/// White towers with slate spires, on a wooded crag.
Mesh forest_castle();

} // namespace sundrift::bake::autumn
