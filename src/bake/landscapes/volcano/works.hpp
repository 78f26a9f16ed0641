#pragma once

#include "scenery/parts.hpp"

// The geothermal works, and the lights of the finish. Each stands on its origin.
namespace sundrift::bake::volcano {

inline constexpr Rgb works_light = hex(0x40f0e0);
inline constexpr float cooling_tower_height = 34; ///< m
inline constexpr float torch_height = 4.2F;       ///< to its flame, m

Mesh cooling_tower();
/// A hall with tall windows, chimneys and a spherical tank.
Mesh turbine_hall();
/// A drilling tower over a well.
Mesh derrick();
/// Pipes that cross the road on trestles at x = ±9 m.
Mesh pipe_bridge();
/// A stone pillar with a bowl of fire. `phase` is the flame's.
Mesh torch(float phase);
/// A few people who cheer behind a banner.
Mesh spectators(int seed);

} // namespace sundrift::bake::volcano
