#include "sundrift/track/road.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sundrift::track {
namespace {

/// How far through its segment a distance lies.
double share_of(const Road& road, std::size_t segment, double distance) {
    return distance / road.segment_length() - static_cast<double>(segment);
}

double flank_reach(const DistrictBlend& blend, Side side) {
    return lerp(blend.from->flanks[side].reach, blend.to->flanks[side].reach, blend.share);
}

template <class Thing>
std::span<const Thing> between(const std::vector<Thing>& things, double from, double to) {
    const auto first = std::ranges::lower_bound(things, from, {}, &Thing::distance);
    return {first, std::ranges::lower_bound(first, things.end(), to, {}, &Thing::distance)};
}

} // namespace

std::size_t Road::segment_at(double distance) const {
    return std::min(static_cast<std::size_t>(std::max(0.0, distance / segment_length())),
                    segment_count() - 1);
}

RoadPoint Road::at(double distance) const {
    const std::size_t segment = segment_at(distance);
    const double t = share_of(*this, segment, distance);
    const Joint& start = joints[segment];
    const Joint& end = joints[segment + 1];
    const RoadPoint& a = start.point;
    const RoadPoint& b = end.point;

    // A cubic through both ends and tangents. Along the chord, a car would shake at every joint.
    const Vec3 chord = b.centre - a.centre;
    const Vec3 leaving = start.tangent * segment_length() - chord;
    const Vec3 arriving = chord - end.tangent * segment_length();
    return {
        .centre = a.centre + chord * t + lerp(leaving, arriving, t) * (t * (1 - t)),
        .heading = lerp(a.heading, b.heading, t),
        .curvature = lerp(a.curvature, b.curvature, t),
        .gradient = lerp(a.gradient, b.gradient, t),
        .sag = lerp(a.sag, b.sag, t),
        .half_width = lerp(a.half_width, b.half_width, t),
        .island = lerp(a.island, b.island, t),
        .twin = lerp(a.twin, b.twin, t),
        .apron = lerp(a.apron, b.apron, t),
    };
}

DistrictBlend Road::district_at(double distance) const {
    const std::size_t segment = segment_at(distance);
    DistrictBlend blend = joints[segment].district;
    const DistrictBlend& next = joints[segment + 1].district;
    const bool same_pair = next.from == blend.from && next.to == blend.to;
    blend.share = lerp(blend.share, same_pair ? next.share : 1.0, share_of(*this, segment, distance));
    return blend;
}

double Road::lane_offset(double distance, int lane) const {
    const int lanes = lanes_at(distance);
    const RoadPoint point = at(distance);
    const double across = (2.0 * std::min(lane, lanes - 1) + 1) / lanes - 1;
    return (point.half_width - point.island) * across + point.island * sundrift::sign_of(across);
}

double Road::boundary(double distance, Side side) const {
    return at(distance).edge(side) + flank_reach(district_at(distance), side);
}

double Road::reach(double distance, Side side) const {
    // Enough for a car that meets the nose dead centre to be on one way or the other without being moved.
    constexpr double into_the_median = 3;
    const RoadPoint point = at(distance);
    const double out = flank_reach(district_at(distance), side);
    const bool beside_a_median = point.apron * sign_of(side) > 0;
    const double median_out = lerp(into_the_median, out, arrival(distance));
    return beside_a_median ? std::min(point.edge(side) + out, point.half_width + median_out)
                           : point.half_width + out;
}

double Road::arrival(double distance) const {
    return branch ? smooth_ramp(Branch::shared_length, length, distance) : 0;
}

const Theme& Road::theme_at(double distance) const {
    const bool arrived = branch && &district_at(distance).nearest() != joints.front().district.to;
    return arrived ? *branch->next_theme : *theme;
}

std::span<const Placement> Road::scenery_between(double from, double to) const {
    return between(scenery, from, to);
}

std::span<const Obstacle> Road::obstacles_between(double from, double to) const {
    return between(obstacles, from, to);
}

double Road::min_radius() const {
    double tightest = 0;
    for (const Joint& joint : joints) {
        tightest = std::max(tightest, std::abs(joint.point.curvature));
    }
    return tightest > 0 ? 1 / tightest : std::numeric_limits<double>::infinity();
}

} // namespace sundrift::track
