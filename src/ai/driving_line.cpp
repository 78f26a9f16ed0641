#include "sundrift/ai/driving_line.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/car_physics.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::ai {
namespace {

constexpr int steps_between_keyframes = 16;
constexpr double edge_margin = 1.55;        // m from the car's centre to the edge of the asphalt
constexpr double full_inside_radius = 380;  // m; in a tighter bend the line is as far in as it goes
constexpr std::ptrdiff_t offset_reach = 20; // joints each way over which curvature decides the offset
constexpr std::ptrdiff_t speed_reach = 12;  // and the speed: a short kink can be run wide
constexpr double lock_in_bends = 1.2;  // over 1: from the inside, there is a road's width to be pushed across
constexpr double drift_caution = 0.92; // a drift takes a moment to begin
constexpr double braking_used = 0.8;

// A keyframe is kept only where a Lerp past it would be further off than this.
constexpr double offset_tolerance = 0.35;
constexpr double speed_tolerance = 1;
constexpr std::size_t longest_span = 100; // joints

/// The mean curvature within `reach` joints of one. It runs on across a circuit's line.
double curvature_around(const track::Road& road, std::size_t joint, std::ptrdiff_t reach) {
    const auto count = static_cast<std::ptrdiff_t>(road.segment_count());
    double sum = 0;
    for (std::ptrdiff_t step = -reach; step <= reach; ++step) {
        const std::ptrdiff_t near = static_cast<std::ptrdiff_t>(joint) + step;
        const std::ptrdiff_t index = road.closed ? (near + count) % count : std::clamp(near, {}, count);
        sum += road.joints[static_cast<std::size_t>(index)].point.curvature;
    }
    return sum / static_cast<double>(2 * reach + 1);
}

double inside_offset(const track::Road& road, std::size_t joint) {
    const double tightness =
        std::clamp(curvature_around(road, joint, offset_reach) * full_inside_radius, -1.0, 1.0);
    return tightness * (road.joints[joint].point.half_width - edge_margin);
}

/// The ideal at every joint.
std::vector<Keyframe> ideal_line(const track::Road& road, const sim::Handling& handling) {
    std::vector<Keyframe> line;
    for (std::size_t joint = 0; joint < road.joints.size(); ++joint) {
        const double grip = sim::grip_on(road, road.distance_of(joint), handling);
        line.push_back(
            {road.distance_of(joint), inside_offset(road, joint),
             bend_speed(handling, curvature_around(road, joint, speed_reach) / grip, lock_in_bends)});
    }
    // Work backwards to find the braking points; twice round a circuit, to carry them across its line.
    const double room = 2 * sim::full_braking * braking_used * road.segment_length();
    for (int pass = 0; pass < (road.closed ? 2 : 1); ++pass) {
        line.back().speed = road.closed ? line.front().speed : line.back().speed;
        for (std::size_t joint = line.size() - 1; joint-- > 0;) {
            const double next = line[joint + 1].speed;
            line[joint].speed = std::min(line[joint].speed, std::sqrt(next * next + room));
        }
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

DrivingLine::DrivingLine(const track::Course& course, const sim::Handling& handling) {
    for (const track::Road& road : course.roads()) {
        paths_.emplace_back(road.driving_line.empty() ? choose_keyframes(road, ideal_line(road, handling))
                                                      : road.driving_line,
                            steps_between_keyframes, road.closed ? std::optional(road.length) : std::nullopt);
    }
}

} // namespace sundrift::ai
