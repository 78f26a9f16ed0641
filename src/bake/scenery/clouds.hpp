#pragma once

#include "atlas/picture.hpp"
#include "sundrift/core/colour.hpp"

// Clouds are painted, not rendered. The origin is the middle of the foot and the unit is the width.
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

} // namespace sundrift::bake
