#pragma once

#include "atlas/picture.hpp"
#include "sundrift/core/colour.hpp"
#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <initializer_list>

// For pictures that are worked out pixel by pixel and not rendered from a mesh.
namespace sundrift::bake {

/// A clear picture whose origin is the middle of its foot, and whose unit is its width.
inline Picture blank_backdrop(PixelSize size) {
    Picture picture(size);
    picture.origin = glm::vec2(size.width / 2, size.height);
    picture.pixels_per_unit = size.width;
    return picture;
}

/// Lays `colour_at(x, y)`, a `Colour`, over every pixel.
template <class ColourAt>
void paint_over(Picture& picture, const ColourAt& colour_at) {
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            const Colour colour = colour_at(x, y);
            const float alpha = std::clamp(colour.a, 0.0F, 1.0F);
            glm::vec4& pixel = picture.at(x, y);
            pixel = pixel * (1 - alpha) + glm::vec4{colour.r, colour.g, colour.b, 1} * alpha;
        }
    }
}

/// A pixel's centre in the picture's own units, with y up.
inline glm::vec2 place_of(const Picture& picture, int x, int y) {
    return glm::vec2{x + 0.5F - picture.origin.x, picture.origin.y - y - 0.5F} / picture.pixels_per_unit;
}

struct ColourStop {
    float at = 0;
    Colour colour;
};

/// Blends between stops, which are in rising order, and is level beyond the ends.
inline Colour gradient(std::initializer_list<ColourStop> stops, float at) {
    ColourStop before = *stops.begin();
    for (const ColourStop& stop : stops) {
        if (at < stop.at && stop.at > before.at) {
            return mix(before.colour, stop.colour, ramp(before.at, stop.at, at));
        }
        before = stop;
    }
    return before.colour;
}

} // namespace sundrift::bake
