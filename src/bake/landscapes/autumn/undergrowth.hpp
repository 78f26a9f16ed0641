#pragma once

#include "scenery/woodland.hpp"

// The forest's colours, what is found on its floor, and its one evergreen. Each model stands on its origin.
namespace sundrift::bake::autumn {

inline constexpr Canopy scarlet_leaves{hex(0x701030),    hex(0xd82020), hex(0xff7030),
                                       LeafShape::lobed, 0.27F,         0.42F};
inline constexpr Canopy orange_leaves{hex(0xa02818),    hex(0xf87010), hex(0xffc030),
                                      LeafShape::lobed, 0.27F,         0.42F};
inline constexpr Canopy golden_leaves{hex(0xb86010),   hex(0xfcb818), hex(0xfff068),
                                      LeafShape::oval, 0.25F,         0.45F};

Mesh dark_fir(float height, int seed);
Mesh bracken(Rgb colour, int seed);
Mesh pumpkins(int count, int seed);
/// A mossy stump among red toadstools.
Mesh toadstools();
Mesh log_pile();

} // namespace sundrift::bake::autumn
