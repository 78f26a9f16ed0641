#pragma once

#include "landscapes/alpine/forest.hpp"
#include "scenery/parts.hpp"

// Bare rock, from a boulder by the road to a peak on the horizon.
namespace sundrift::bake::alpine {

struct Rock {
    Rgb pale = hex(0xd4c8b8);
    Rgb dark = hex(0x6c7084);
    Rgb cover = hex(0x5c9c3c); ///< the turf or snow that lies on it
    float sheds_at = 0.52F;    ///< the upward part of the normal below which nothing lies
    float dip = 0.45F;         ///< the slope of its beds
};

struct Pillar {
    glm::vec3 foot{0.0F};
    float radius = 1;
    float height = 1;
    float taper = 0.5F; ///< the radius at its top over that at its foot
};

/// An angular pillar with no colour of its own yet.
Mesh shard(const Pillar& pillar, Dice& dice);

/// Beds of rock that are broken into blocks. `scale` is beds to the metre.
Decal bedding(const Rock& rock, float scale);

/// A few boulders, the largest of about this radius.
Mesh outcrop(float radius, const Rock& rock, int seed);

/// Ranks of pinnacles that climb to the right, with spruces on their ledges.
Mesh crag(float height, const Rock& rock, const Conifer& trees, int seed);

/// The colours of distant land.
struct Slopes {
    Rgb pasture = hex(0x74b848);
    Rgb forest = hex(0x1c7454);
    Rgb rock = hex(0x78789c);
    float snow_line = 0.27F; ///< as a share of the greatest height
};

/// A horn among lesser summits, for `skyline`. `size` is the width and greatest height, m.
Mesh massif(glm::vec2 size, const Slopes& slopes, int seed);

/// Pasture between woods, with hamlets whose walls are of this material, for `skyline`.
Mesh foothill(glm::vec2 size, const Slopes& slopes, const Material& hamlet, int seed);

} // namespace sundrift::bake::alpine
