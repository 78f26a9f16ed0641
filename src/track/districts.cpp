#include "sundrift/track/districts.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::track {
namespace {

bool is_next_stages(const Road& road, const District& district) {
    return road.branch && &district != road.joints.front().district.to;
}

} // namespace

double presence_of(const District& district, const DistrictBlend& blend) {
    return (blend.from == &district ? 1 - blend.share : 0) + (blend.to == &district ? blend.share : 0);
}

const Theme& theme_of(const Road& road, const District& district) {
    return is_next_stages(road, district) ? *road.branch->next_theme : *road.theme;
}

float handover_at(const Road& road, double distance) {
    if (!road.branch) {
        return 0;
    }
    const DistrictBlend blend = road.district_at(distance);
    return is_next_stages(road, *blend.to) ? static_cast<float>(blend.share) : 0;
}

float shelter_of(const DistrictBlend& blend) {
    constexpr double well_inside = 0.85;
    const double tunnel = lerp(blend.from->tunnel ? 1.0 : 0.0, blend.to->tunnel ? 1.0 : 0.0, blend.share);
    return static_cast<float>(ramp(0.5, well_inside, tunnel));
}

bool has_post(const Road& road, const District& district, const Wire& wire, int post) {
    // A bridge's cable comes down to the deck half a span beyond its last tower.
    const double room = wire.hangers ? wire.every / 2 : 0;
    const auto within = [&](double distance) {
        return distance >= 0 && distance < road.length && &road.district_at(distance).nearest() == &district;
    };
    return !road.branch && within(post * wire.every - room) && within(post * wire.every + room);
}

} // namespace sundrift::track
