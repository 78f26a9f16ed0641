#pragma once

#include "scenery/parts.hpp"
#include "scenery/signs.hpp"

// Black rock, lit from below by the lava at its foot. Each stands on its origin.
namespace sundrift::bake::volcano {

/// The half-width and height of the stream of `lava_fall`, m.
inline constexpr glm::vec2 fall_size{2.8, 24};

/// Six-sided columns, of this half-width and greatest height, that climb away from the road on this `side`.
Mesh colonnade(glm::vec2 size, Hand side, int seed);
/// A cliff of columns with lava pouring over it.
Mesh lava_fall();
/// Astride the road, on piers that are clear of x = ±9 m.
Mesh column_arch();
/// A hill 70 m wide for the tunnel to enter.
Mesh tube_hill();
/// Broken lumps with glowing cracks.
Mesh clinker(float radius, int seed);
/// A cone of this radius and height, with lava running from its crater, which is on the y axis.
Mesh cinder_cone(glm::vec2 size, int seed);
/// A jagged range for the horizon, of this width and height.
Mesh ridge(glm::vec2 size, int seed);

} // namespace sundrift::bake::volcano
