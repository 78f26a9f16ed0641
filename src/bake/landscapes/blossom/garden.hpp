#pragma once

#include "scenery/woodland.hpp"

// What grows beside the lake, and the mountain behind it. Each plant stands on its origin.
namespace sundrift::bake::blossom {

inline constexpr Canopy pink_blossom{hex(0xe04898),      hex(0xff9cc8), hex(0xffe8f2),
                                     LeafShape::blossom, 0.16F,         0.64F};
inline constexpr Canopy rose_blossom{hex(0xc02878),      hex(0xff6cac), hex(0xffc0dc),
                                     LeafShape::blossom, 0.16F,         0.64F};
inline constexpr Canopy white_blossom{hex(0xe080b8),      hex(0xffd0e4), hex(0xffffff),
                                      LeafShape::blossom, 0.16F,         0.64F};
inline constexpr Canopy spring_leaves{hex(0x208058), hex(0x68c048), hex(0xc8ec68)};

/// Wide and low, on dark crooked limbs.
Species cherry(float height, float lean, const Canopy& canopy);
/// Clipped into flat pads.
Species cloud_pine(float height, float lean);
Mesh weeping_cherry(int seed);
Mesh bamboo_stand(float height, float lean, int seed);
/// A lone volcano whose snow runs down its gullies. It lies behind z = 0.
Mesh snow_cone();

} // namespace sundrift::bake::blossom
