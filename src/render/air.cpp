#include "air.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::render {

Air air_at(const track::Road& road, double distance) {
    const track::Theme& from = *road.theme;
    const track::Theme& to = road.branch ? *road.branch->next_theme : from;
    const auto t = static_cast<float>(&to == &from ? 0 : smooth_ramp(0.0, road.length, distance));
    return {
        .from = &from,
        .to = &to,
        .share = t,
        .light = mix(from.light, to.light, t),
        .haze = {mix(from.haze.colour, to.haze.colour, t), lerp(from.haze.distance, to.haze.distance, t),
                 lerp(from.haze.most, to.haze.most, t), lerp(from.haze.over_water, to.haze.over_water, t)},
        .shadows = {mix(from.shadows.colour, to.shadows.colour, t),
                    lerp(from.shadows.opacity, to.shadows.opacity, t),
                    lerp(from.shadows.cast, to.shadows.cast, static_cast<double>(t))},
    };
}

} // namespace sundrift::render
