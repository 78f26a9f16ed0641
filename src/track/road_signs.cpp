#include "road_signs.hpp"

#include "scenery.hpp"

#include <cmath>

namespace sundrift::track {
namespace {

constexpr double signed_radius = 450;   // m; bends tighter than this get chevrons
constexpr double hard_radius = 265;     // and these a warning too
constexpr std::size_t chevron_step = 3; // segments between chevrons
constexpr double chevron_lead = 36;     // m before the bend
constexpr double warning_lead = 200;    // m; over two seconds at top speed
constexpr double sign_out = 2.7;        // m from the asphalt
constexpr double tunnel_sign_out = 0.9;
constexpr float tunnel_sign_scale = 0.62F;

constexpr double marked_island = 1.1;       // m of half width at which there is room for its signs
constexpr double island_sign_offset = 0.64; // m from the centre
constexpr float island_sign_scale = 0.8F;

constexpr double gantry_span = 17.2; // between the legs of the baked gantries
constexpr double gantry_leg_out = 2.6;

/// The way that the road bends `lead` metres on, if it bends tighter than `radius` there.
std::optional<Side> bend_ahead(const Road& road, double distance, double lead, double radius) {
    const double there = road.closed ? std::fmod(distance + lead, road.length) : distance + lead;
    const double curvature = there <= road.length ? road.at(there).curvature : 0;
    return std::abs(curvature) * radius > 1 ? std::optional(side_of(curvature)) : std::nullopt;
}

void put_sign(Road& road, std::string_view name, double distance, Side side) {
    const DistrictBlend district = road.district_at(distance);
    const PropId prop = road.theme_at(distance).prop_named(name);
    if (district.nearest().tunnel) {
        // The walls leave room only for a small one on the shoulder, which a car brushes past.
        const double offset = sign_of(side) * (road.at(distance).half_width + tunnel_sign_out);
        road.scenery.push_back({distance, static_cast<float>(offset), 0, tunnel_sign_scale, prop});
        return;
    }
    const bool on_deck = district.to->bridge || (district.from->bridge && district.share < 1);
    put_prop(road, prop, {.distance = distance, .side = side, .out = sign_out, .on_deck = on_deck});
}

/// Chevrons that point both ways stand on each island's nose.
void mark_islands(Road& road) {
    for (std::size_t joint = 1; joint < road.joints.size(); ++joint) {
        if (road.joints[joint].point.island < marked_island ||
            road.joints[joint - 1].point.island >= marked_island) {
            continue;
        }
        const double distance = road.distance_of(joint);
        for (const Side side : both_sides) {
            road.scenery.push_back({distance, static_cast<float>(sign_of(side) * island_sign_offset), 0,
                                    island_sign_scale, road.theme->prop_named(sign_props::chevron[side])});
        }
        road.obstacles.push_back({distance, 0, marked_island});
    }
}

void raise_gantry(Road& road, std::string_view name, double distance) {
    if (road.district_at(distance).nearest().tunnel) {
        return;
    }
    put_astride(road, road.theme_at(distance).prop_named(name), {.distance = distance, .out = gantry_leg_out},
                gantry_span);
}

} // namespace

void sign_bends(Road& road) {
    mark_islands(road);
    std::optional<Side> warned_of;
    for (std::size_t joint = 0; joint < road.segment_count(); joint += chevron_step) {
        const double distance = road.distance_of(joint);
        if (const auto bend = bend_ahead(road, distance, chevron_lead, signed_radius)) {
            put_sign(road, sign_props::chevron[*bend], distance, opposite(*bend));
        }
        const auto hard_bend = bend_ahead(road, distance, warning_lead, hard_radius);
        if (hard_bend && hard_bend != warned_of) {
            for (const Side side : both_sides) {
                put_sign(road, sign_props::warning[*hard_bend], distance + road.segment_length(), side);
            }
        }
        warned_of = hard_bend;
    }
}

void raise_start_gantry(Road& road) {
    raise_gantry(road, sign_props::start, 0);
}

void raise_gantries(Road& road) {
    constexpr double short_of_the_end = 0.01; // m; a road's very end already belongs to the next
    for (const Checkpoint& checkpoint : road.checkpoints) {
        const double distance = std::min(checkpoint.distance, road.length - short_of_the_end);
        if (checkpoint.kind == GateKind::checkpoint) {
            raise_gantry(road, sign_props::checkpoint, distance);
        } else if (checkpoint.kind == GateKind::goal) {
            raise_gantry(road, sign_props::goal, distance);
        }
    }
}

} // namespace sundrift::track
