#include "sundrift/track/districts.hpp"

#include "sundrift/core/ramps.hpp"

#include <cmath>

namespace sundrift::track {
namespace {

bool is_next_stages(const Road& road, const District& district) {
    return road.branch && &district != road.joints.front().district.to;
}

/// How many segments a district runs on for from a joint, in steps of 1 or -1, up to `most`.
int run_of(const Road& road, const District& district, int joint, int step, int most) {
    const auto count = static_cast<int>(road.segment_count());
    int run = 0;
    for (; run < most; ++run) {
        joint = road.closed ? (joint + step + count) % count : joint + step;
        if (joint < 0 || joint > count || &road.joints[joint].district.nearest() != &district) {
            break;
        }
    }
    return run;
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

double fitted_spacing(const Road& road, double wanted) {
    return road.closed ? road.length / std::max(1.0, std::round(road.length / wanted)) : wanted;
}

PostRow::PostRow(const Road& road, const District& district, const Wire& wire, double distance)
    : road_(road), district_(district), suspends_(wire.hangers), spacing_(fitted_spacing(road, wire.every)) {
    if (!suspends_) {
        return;
    }
    const double segment = road.segment_length();
    const auto joint = static_cast<int>(std::round(distance / segment));
    const auto two_spans = static_cast<int>(std::ceil(2 * spacing_ / segment));
    if (&road.joints[joint].district.nearest() != &district) {
        return;
    }
    const int behind = run_of(road, district, joint, -1, two_spans);
    const int ahead = run_of(road, district, joint, 1, two_spans - behind);
    if (const int run = behind + ahead; run > 1 && run < two_spans) {
        origin_ = (joint - behind + run / 2.0) * segment;
        spacing_ = (run - 1) * segment; // half a segment short of each end
    }
}

bool PostRow::in_district(double distance) const {
    if (road_.closed) {
        distance -= road_.length * std::floor(distance / road_.length);
    } else if (distance < 0 || distance >= road_.length) {
        return false;
    }
    return &road_.district_at(distance).nearest() == &district_;
}

bool PostRow::has(int post) const {
    // A bridge's cable comes down to the deck half a span beyond its last tower.
    const double room = suspends_ ? spacing_ / 2 : 0;
    const double distance = distance_of(post);
    return !road_.branch && in_district(distance - room) && in_district(distance + room);
}

bool PostRow::hangs_at(double distance) const {
    const double place = place_of(distance);
    const auto behind = static_cast<int>(std::floor(place));
    return suspends_ ? has(static_cast<int>(std::round(place))) : has(behind) && has(behind + 1);
}

} // namespace sundrift::track
