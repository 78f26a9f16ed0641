#pragma once

#include "mesh/mesh.hpp"

// Spruces, green or under snow. Each stands on its origin.
namespace sundrift::bake {

inline constexpr Rgb snow = hex(0xf8fcff);

struct Conifer {
    Rgb shaded = hex(0x0c5444);
    Rgb sunlit = hex(0x58b050);
    float spread = 0.25F; ///< the length of its lowest boughs over its height
    float snow_load = 0;  ///< 0..1
};

Mesh spruce(float height, const Conifer& kind, int seed);

/// A row of spruces about 20 m long, for the middle distance.
Mesh spruce_wood(const Conifer& kind, int seed);

} // namespace sundrift::bake
