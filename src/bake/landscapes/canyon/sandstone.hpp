#pragma once

#include "scenery/signs.hpp"

// Layered red rock. Each stands on its origin, and goes on a little below it.
namespace sundrift::bake::canyon {

inline constexpr Rgb red_rock = hex(0xd87850);

/// Buttresses about 20 m wide in all, which step up away from the road.
Mesh cliff(Hand side, float height, int seed);
/// A spire with a cap of harder stone.
Mesh hoodoo(float height, int seed);
/// A flat-topped tower 30 m tall on a skirt of rubble, with a needle to each side.
Mesh mesa(float half_width, int seed);
/// A row of mesas for the horizon.
Mesh mesa_range(int seed);
/// Clears 12 m to each side of the origin.
Mesh rock_arch();
Mesh rock_pier();

} // namespace sundrift::bake::canyon
