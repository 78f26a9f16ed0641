#pragma once

#include "scenery/prop.hpp"

// A Mediterranean shore at midday, with the sea on the left of the road and the town on the right.
namespace sundrift::bake {

/// What stands beside the road or floats off the beach.
std::vector<Prop> coast_props();

/// What stands on the horizon.
std::vector<Prop> coast_backdrops();

} // namespace sundrift::bake
