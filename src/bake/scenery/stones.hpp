#pragma once

#include "scenery/conifers.hpp"
#include "scenery/parts.hpp"

// Angular stone, from a pebble to a crag. Stone that is worn round is in rocks.hpp.
namespace sundrift::bake {

/// How far a place is from the nearest crack, in a net whose cells are about one unit across.
float to_crack(glm::vec2 place);

/// An angular stone that is half sunk in the ground at `foot`.
Mesh shard(glm::vec3 foot, glm::vec3 radii, Rgb colour, int seed);
/// A stone about 2 m wide among smaller ones.
Mesh scree(Rgb colour, int seed);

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
Mesh rock_pillar(const Pillar& pillar, Dice& dice);

/// Beds of rock that are broken into blocks. `scale` is beds to the metre.
Decal bedding(const Rock& rock, float scale);

/// A few boulders, the largest of about this radius.
Mesh outcrop(float radius, const Rock& rock, int seed);

inline constexpr float crag_half_width = 7.5F; // m

/// The plan of a rock face whose buttresses climb to the right and to the rear.
struct Ranks {
    float height = 1;           ///< m
    int count = 5;              ///< of ranks, and of buttresses in each
    glm::vec2 jitter{0.1, 0.9}; ///< where a buttress may stand in its share of a rank
    float front = 1.5F;         ///< the first rank's z, m
    float depth = 6;            ///< from the first rank to the last, m
    float rear_left = -0.45F;   ///< where the last rank begins, in half-widths
    float front_height = 0.13F; ///< as a share of the last rank's
    float left_height = 0.6F;   ///< as a share of the right end's
    float shoulder = 0.65F;     ///< how far along a rank it reaches its full height, 0..1
};

struct Buttress {
    glm::vec3 foot{0.0F};
    float height = 0;
    float back = 0; ///< 0 in the first rank and 1 in the last
    bool is_rear = false;
    bool is_leftmost = false;
};

void for_each_buttress(const Ranks& ranks, Dice& dice, const std::function<void(const Buttress&)>& build);

/// Ranks of pinnacles that climb to the right, with spruces on their ledges.
Mesh crag(float height, const Rock& rock, const Conifer& trees, int seed);

} // namespace sundrift::bake
