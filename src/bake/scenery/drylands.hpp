#pragma once

#include "scenery/parts.hpp"
#include "scenery/prop.hpp"
#include "scenery/signs.hpp"

// What deserts and plains have in common: stones, dry grass, streaky skies, birds and road signs.
namespace sundrift::bake::drylands {

constexpr View head_on(float pixels_per_metre, float yaw = 0) {
    return {.eye = {0, 2.6, -45}, .yaw = yaw, .pixels_per_metre = pixels_per_metre};
}

/// For what stands on this side of the road.
constexpr View roadside(Hand side, float pixels_per_metre) {
    return {.eye = {-20 * static_cast<float>(side), 2.6, -60}, .pixels_per_metre = pixels_per_metre};
}

/// From far off at ground level, so that the foot of something wide is a straight line.
constexpr View distant(float pixels_per_metre, float yaw = 0) {
    return {.eye = {0, 0, -400}, .yaw = yaw, .pixels_per_metre = pixels_per_metre};
}

/// How far a place is from the nearest crack, in a net whose cells are about one unit across.
float to_crack(glm::vec2 place);

/// An angular stone that is half sunk in the ground at `foot`.
Mesh shard(glm::vec3 foot, glm::vec3 radii, Rgb colour, int seed);
/// A stone about 2 m wide among smaller ones.
Mesh scree(Rgb colour, int seed);

struct Tussocks {
    Rgb root{0.0F};
    Rgb tip{0.0F};
    glm::vec2 size{0.0F}; ///< the half-width of the ground they grow on, and their height, m
    float splay = 0.3F;   ///< how far a blade may lean for each unit of its height
};

Mesh dry_grass(const Tussocks& tussocks, int seed);

/// The frames of one wing beat of a skein of birds, as `birds`.
void add_flock(PropList& list, Rgb plumage, int birds);

/// A disc that fills the picture's width, which is the unit, and is barred towards its foot by
/// `mistiness` in 0..1.
Picture low_sun(Colour top, Colour foot, float mistiness);
/// A pool of light to add to the sky round a sun. It is as tall as it is wide.
Picture sun_halo(Colour colour);
/// Long flat clouds that a low sun lights from beneath. The unit is their width.
Picture streak_cloud(Colour top, Colour underside, int seed);

struct Livery {
    Rgb board{0.0F}; ///< of a chevron
    Rgb arrow{0.0F};
    Rgb banner{0.0F}; ///< of a gantry
    Rgb accent{0.0F};
    Mesh (*pier)() = nullptr; ///< stands on the origin, and cases each of a gantry's legs
};

/// The chevrons, warnings and gantries that every theme must have.
void add_road_signs(PropList& list, const Livery& livery);

} // namespace sundrift::bake::drylands
