#pragma once

#include "scenery/parts.hpp"

// The works of the port. Each stands on its origin.
namespace sundrift::bake::harbour {

inline constexpr glm::vec3 container_size{6, 2.6, 2.5}; ///< m
inline constexpr float turbine_hub_height = 44;         ///< m

/// A corrugated box in a shipping line's colour, lying along x.
Mesh container(Dice& dice);
Mesh container_stack(int tiers, int seed);
/// A gantry crane whose boom reaches 36 m to the left, over the water.
Mesh quay_crane(Rgb paint);
/// A slewing crane whose jib leans to the left.
Mesh jib_crane(Rgb paint);
/// Barrels, fish boxes and floats.
Mesh cargo(int seed);
/// With a coil of rope, and a gull on top.
Mesh bollard();
Mesh pier_light();
/// Astride the road, on legs at x = ±9 m. The cables pass over it 40 m up.
Mesh bridge_tower();
Mesh turbine_mast();
/// Face on, with its hub at the origin.
Mesh turbine_rotor();

} // namespace sundrift::bake::harbour
