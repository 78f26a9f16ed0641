#pragma once

#include "mesh/mesh.hpp"

// Timber buildings under swept roofs, and the furniture of their gardens. Each stands on its origin.
namespace sundrift::bake::blossom {

inline constexpr Rgb vermilion = hex(0xf03824);

Mesh pagoda(int tiers);
/// Two roofs over a hall on a stone terrace.
Mesh temple_hall();
/// White panels in a dark frame, with lanterns under the eaves.
Mesh teahouse(glm::vec2 size, int storeys, Rgb roof, Rgb curtain);
/// Its legs are 18 m apart.
Mesh shrine_gate();
Mesh stone_lantern();
/// A post with a paper lantern on each arm.
Mesh lantern_post(Rgb paper);
/// Cloth carp that swim in the wind from a pole. `phase` runs through a full turn as they ripple once.
Mesh carp_streamers(float phase);
/// A roofed boat with passengers, whose origin is on the waterline.
Mesh pleasure_boat(int seed);

} // namespace sundrift::bake::blossom
