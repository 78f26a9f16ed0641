#pragma once

#include "atlas/picture.hpp"
#include "sundrift/core/colour.hpp"

// Clouds and suns are painted, not rendered. The origin is the middle of the foot and the unit is the width.
namespace sundrift::bake {

struct CloudColours {
    Colour shade = rgb(0xa0c0f0);
    Colour half_light = rgb(0xd8e4fc);
    Colour light = rgb(0xfffefa);
};

/// A heap lit from the upper left. `tallness` is its height over its width.
Picture cumulus(float tallness, const CloudColours& colours, int seed);

/// Thin streaks of high cloud.
Picture cirrus(const CloudColours& colours, int seed);

/// Long flat clouds that a low sun lights from beneath.
Picture streak_cloud(Colour top, Colour underside, int seed);

/// A disc that fills the picture's width and is barred towards its foot by
/// `mistiness` in 0..1.
Picture sun_disc(Colour top, Colour foot, float mistiness);
/// A pool of light to add to the sky round a sun. It is as tall as it is wide.
Picture sun_halo(Colour colour);

} // namespace sundrift::bake
