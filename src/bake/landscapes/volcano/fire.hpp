#pragma once

#include "scenery/parts.hpp"

// Lava, flame and smoke, and what they have burnt. A `phase` runs from 0 to 1 through one loop of frames.
namespace sundrift::bake::volcano {

inline constexpr Rgb ember = hex(0xff5814);

/// From dull red at a `heat` of 0 to nearly white at 1.
Material molten(float heat);

/// Gobs of lava thrown `height` up from the origin.
Mesh fountain(float height, int jets, float phase);
/// Tongues about 1.6 m tall, from the origin.
Mesh flame(float phase);
/// A column of ash `height` tall, lit from the origin below it, that leans and spreads to the right.
Mesh ash_cloud(float height);
/// A dead tree that still smoulders.
Mesh charred_tree(float height, int seed);

} // namespace sundrift::bake::volcano
