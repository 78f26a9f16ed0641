#pragma once

#include "sundrift/render/road_projector.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::render {

/// A colour as it looks in a coloured light.
inline Colour lit_by(const Colour& light, const Colour& colour) {
    return {colour.r * light.r, colour.g * light.g, colour.b * light.b, colour.a};
}

/// The light and the haze of one frame. Between two stages they are a blend of two themes'.
struct Air {
    const track::Theme* from = nullptr;
    const track::Theme* to = nullptr;
    float share = 0;      ///< of `to`
    Colour light = white; ///< darker in a tunnel
    track::Haze haze;
    track::Shadows shadows;
    Colour car_light = white;
    float headlights = 0;
    float wetness = 0;    ///< of the road
    double wind = 0;      ///< m/s to the right
    double haze_free = 0; ///< metres of the way to what is painted that lie in tunnels

    /// As it is at a place in view, which may be in a tunnel or beyond one.
    Air under(const Cover& cover) const;

    /// A colour in this light.
    Colour lit(const Colour& colour) const { return lit_by(light, colour); }

    /// How much of the haze's colour is added at a depth.
    float haze_at(double depth) const {
        constexpr float clear_depth = 20; // m
        return haze.most *
               (1 - std::exp(-std::max(0.0F, static_cast<float>(depth - haze_free) - clear_depth) /
                             haze.distance));
    }
};

/// For a camera at a distance along a road.
Air air_at(const track::Road& road, double distance);

} // namespace sundrift::render
