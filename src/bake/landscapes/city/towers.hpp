#pragma once

#include "scenery/parts.hpp"
#include "scenery/signs.hpp"

// Buildings by night. Each origin is on the ground, in the middle of the front.
namespace sundrift::bake::city {

inline constexpr int block_designs = 9;
inline constexpr int skyscraper_designs = 7;

/// Shops, with floors and signs above them. It stands on this `side` of the road.
Mesh city_block(int design, Hand side);
Mesh skyscraper(int design);
/// A broadcasting tower, 190 m tall.
Mesh needle();
/// A terminal 84 m wide, which the road tunnels under.
Mesh terminal();
/// A crowd of towers, 900 m wide, the tallest of them `height` m.
Mesh downtown(float height, int seed);

} // namespace sundrift::bake::city
