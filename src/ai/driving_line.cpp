#include "sundrift/ai/driving_line.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/car_physics.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::ai {
namespace {

constexpr int steps_between_keyframes = 16;
constexpr double edge_margin = 1.45;        // m from the car's centre to the edge of the asphalt
constexpr double apex_margin = 1;           // and at an apex
constexpr double full_inside_radius = 1200; // m; in a tighter bend the line is as far in as it goes
constexpr double apex_share = 0.65;         // of a bend's angle that is turned before its apex
constexpr double swing_out = 0.5;           // of the way to the far edge, before and after a bend
constexpr std::ptrdiff_t swing_reach = 58;  // joints from a bend at which that is widest
constexpr std::ptrdiff_t offset_reach = 20; // joints each way over which curvature decides the offset
constexpr std::ptrdiff_t offset_lead = 6;   // joints; a bend leaves little lock for crossing the road
constexpr std::ptrdiff_t speed_reach = 12;  // each way that decide the speed: a short kink can be run wide
constexpr double lock_in_bends = 1.2;  // over 1: from the inside, there is a road's width to be pushed across
constexpr double drift_caution = 0.92; // a drift takes a moment to begin
constexpr double steepest_taper = 0.03; // m across for each m along
constexpr double braking_used = 0.8;    // of full braking

// A keyframe is kept only where a Lerp past it would be further off than this.
constexpr double offset_tolerance = 0.15; // m
constexpr double speed_tolerance = 1;     // m/s
constexpr std::size_t longest_span = 100; // joints

/// The joint `steps` on from another. It runs on across a circuit's line, and stops at an open road's ends.
std::size_t joint_from(const track::Road& road, std::size_t joint, std::ptrdiff_t steps) {
    const auto count = static_cast<std::ptrdiff_t>(road.segment_count());
    const std::ptrdiff_t near = static_cast<std::ptrdiff_t>(joint) + steps;
    return static_cast<std::size_t>(road.closed ? (near + count) % count : std::clamp(near, {}, count));
}

/// The mean curvature within `reach` joints of one.
double curvature_around(const track::Road& road, std::size_t joint, std::ptrdiff_t reach) {
    double sum = 0;
    for (std::ptrdiff_t step = -reach; step <= reach; ++step) {
        sum += road.joints[joint_from(road, joint, step)].point.curvature;
    }
    return sum / static_cast<double>(2 * reach + 1);
}

/// How much each joint is a bend: from -1, a full one to the left, to 1.
std::vector<double> tightness_along(const track::Road& road) {
    std::vector<double> tightness(road.joints.size());
    for (std::size_t joint = 0; joint < tightness.size(); ++joint) {
        tightness[joint] = std::clamp(
            curvature_around(road, joint_from(road, joint, offset_lead), offset_reach) * full_inside_radius,
            -1.0, 1.0);
    }
    return tightness;
}

/// How near each joint is to an apex: it rises from 0 at the start of a full bend to 1, and falls by its end.
std::vector<double> apexes_along(const track::Road& road, std::span<const double> tightness) {
    std::vector<double> nearness(tightness.size());
    for (std::size_t first = 0, end = 0; first < tightness.size(); first = end) {
        double angle = 0;
        for (end = first; end < tightness.size() && tightness[end] == tightness[first]; ++end) {
            angle += road.joints[end].point.curvature;
        }
        double turned = 0;
        for (std::size_t joint = first; joint < end && std::abs(tightness[first]) == 1 && angle != 0;
             ++joint) {
            turned += road.joints[joint].point.curvature;
            nearness[joint] =
                std::min(ramp(0.0, apex_share, turned / angle), ramp(1.0, apex_share, turned / angle));
        }
    }
    return nearness;
}

/// Works backwards, holding each joint's value to what `allowed` makes of the next one's. It goes twice round
/// a circuit, to carry that across its line.
template <class Allowed>
void look_ahead_along(const track::Road& road, std::vector<double>& values, Allowed allowed) {
    for (int pass = 0; pass < (road.closed ? 2 : 1); ++pass) {
        values.back() = road.closed ? values.front() : values.back();
        for (std::size_t joint = values.size() - 1; joint-- > 0;) {
            values[joint] = std::min(values[joint], allowed(values[joint + 1]));
        }
    }
}

/// The half width that the line may use at each joint. It draws in well before the road narrows.
std::vector<double> room_along(const track::Road& road) {
    std::vector<double> room;
    std::ranges::transform(road.joints, std::back_inserter(room),
                           [](const auto& joint) { return joint.point.half_width; });
    const double taper = steepest_taper * road.segment_length();
    look_ahead_along(road, room, [taper](double next) { return next + taper; });
    return room;
}

/// The line's offset at every joint. The inside of a bend is the shorter way, and leaves a road's width to be
/// pushed across.
std::vector<double> offsets_along(const track::Road& road) {
    const std::vector<double> tightness = tightness_along(road);
    std::vector<double> offsets = apexes_along(road, tightness);
    const std::vector<double> room = room_along(road);
    for (std::size_t joint = 0; joint < offsets.size(); ++joint) {
        const double around = tightness[joint_from(road, joint, swing_reach)] +
                              tightness[joint_from(road, joint, -swing_reach)];
        const double straightness = 1 - std::abs(tightness[joint]);
        const double swing = -swing_out * std::clamp(around, -1.0, 1.0) * straightness * straightness;
        const double margin = lerp(edge_margin, apex_margin, offsets[joint]);
        offsets[joint] = (tightness[joint] + swing) * (room[joint] - margin);
    }
    return offsets;
}

/// The line's speed at every joint: what the bend there allows, and what can be braked from for those beyond.
std::vector<double> speeds_along(const track::Road& road, const sim::Handling& handling) {
    std::vector<double> speeds(road.joints.size());
    for (std::size_t joint = 0; joint < speeds.size(); ++joint) {
        const double grip = sim::grip_on(road, road.distance_of(joint), handling);
        speeds[joint] =
            bend_speed(handling, curvature_around(road, joint, speed_reach) / grip, lock_in_bends);
    }
    const double shed = 2 * sim::full_braking * braking_used * road.segment_length(); // of speed squared
    look_ahead_along(road, speeds, [shed](double next) { return std::sqrt(next * next + shed); });
    return speeds;
}

/// The ideal at every joint.
std::vector<Keyframe> ideal_line(const track::Road& road, const sim::Handling& handling) {
    const std::vector<double> offsets = offsets_along(road);
    const std::vector<double> speeds = speeds_along(road, handling);
    std::vector<Keyframe> line(road.joints.size());
    for (std::size_t joint = 0; joint < line.size(); ++joint) {
        line[joint] = {road.distance_of(joint), offsets[joint], speeds[joint]};
    }
    return line;
}

bool lerp_fits(std::span<const Keyframe> span) {
    const Keyframe& first = span.front();
    const Keyframe& last = span.back();
    return std::ranges::all_of(span, [&](const Keyframe& point) {
        const double t = ramp(first.distance, last.distance, point.distance);
        return std::abs(lerp(first.offset, last.offset, t) - point.offset) <= offset_tolerance &&
               std::abs(lerp(first.speed, last.speed, t) - point.speed) <= speed_tolerance;
    });
}

/// The few points of an ideal line from which a Lerp gives back the rest.
std::vector<Keyframe> choose_keyframes(const track::Road& road, std::span<const Keyframe> ideal) {
    std::vector<Keyframe> keyframes{ideal.front()};
    auto checkpoint = road.checkpoints.begin();
    std::size_t last_kept = 0;
    for (std::size_t joint = 1; joint + 1 < ideal.size(); ++joint) {
        const bool at_checkpoint = checkpoint != road.checkpoints.end() &&
                                   checkpoint->distance < ideal[joint].distance + road.segment_length() / 2;
        const std::size_t span = joint + 2 - last_kept;
        if (at_checkpoint || span > longest_span || !lerp_fits(ideal.subspan(last_kept, span))) {
            keyframes.push_back(ideal[joint]);
            last_kept = joint;
        }
        checkpoint += at_checkpoint ? 1 : 0;
    }
    if (!road.closed) {
        keyframes.push_back(ideal.back());
    }
    return keyframes;
}

} // namespace

double bend_speed(const sim::Handling& handling, double bend, double lock) {
    const double gripping = sim::cornering_speed(handling, bend, lock);
    const double drifting = sim::cornering_speed(handling, bend / handling.drift_grip, drift_caution * lock);
    const bool can_drift = drifting > sim::least_drift_pace * handling.top_speed;
    return std::min(handling.top_speed, can_drift ? std::max(gripping, drifting) : gripping);
}

DrivingLine::DrivingLine(const track::Course& course, const sim::Handling& handling)
    : top_speed_(handling.top_speed) {
    for (const track::Road& road : course.roads()) {
        paths_.emplace_back(road.driving_line.empty() ? choose_keyframes(road, ideal_line(road, handling))
                                                      : road.driving_line,
                            steps_between_keyframes, road.closed ? std::optional(road.length) : std::nullopt);
    }
}

} // namespace sundrift::ai
