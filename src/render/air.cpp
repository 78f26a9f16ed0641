#include "air.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::render {
namespace {

float wetness_of(const track::Theme& theme) {
    return theme.surface == track::Surface::wet ? 1 : 0;
}

} // namespace

Air Air::under(const Cover& cover) const {
    Air air = *this;
    air.light = lit(cover.light);
    air.shadows.opacity *= 1 - cover.shelter;
    air.headlights = std::max(headlights, cover.shelter);
    air.haze_free = cover.behind;
    return air;
}

Air air_at(const track::Road& road, double distance) {
    const track::Theme& from = *road.theme;
    const track::Theme& to = road.branch ? *road.branch->next_theme : from;
    const auto t = static_cast<float>(road.branch ? smooth_ramp(0.0, road.length, distance) : 0);
    return {
        .from = &from,
        .to = &to,
        .share = t,
        .haze = {mix(from.haze.colour, to.haze.colour, t), lerp(from.haze.distance, to.haze.distance, t),
                 lerp(from.haze.most, to.haze.most, t), lerp(from.haze.over_water, to.haze.over_water, t)},
        .shadows = {mix(from.shadows.colour, to.shadows.colour, t),
                    lerp(from.shadows.opacity, to.shadows.opacity, t),
                    lerp(from.shadows.cast, to.shadows.cast, static_cast<double>(t))},
        .car_light = mix(from.car_light, to.car_light, t),
        .headlights = lerp(from.headlights, to.headlights, t),
        .wetness = lerp(wetness_of(from), wetness_of(to), t),
        .wind = lerp(from.weather.wind, to.weather.wind, t),
    };
}

} // namespace sundrift::render
