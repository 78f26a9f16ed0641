#pragma once

#include "atlas/atlas_writer.hpp"

namespace sundrift::bake {

/// Grey textures that tile, for the game to lay over the ground's colours. Each averages mid-grey. x runs
/// across the road and y along it.
AtlasWriter grain_atlas();

} // namespace sundrift::bake
