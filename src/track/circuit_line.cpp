#include "circuit_line.hpp"

#include "sundrift/core/map.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/spline.hpp"
#include "sundrift/core/trig.hpp"
#include "tracing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sundrift::track {

namespace {

struct SplineSample {
    double distance = 0;
    Vec3 position{0.0};
};

/// The closed spline as a fine polyline, which ends where it begins.
std::vector<SplineSample> sample_spline(const TrackFile& track, std::vector<double>& starts) {
    constexpr double least_point_spacing = 1; // m
    constexpr double sample_spacing = 0.5;
    const auto point = [&](std::size_t index) { return track.points[index % track.points.size()]; };
    double chords = 0;
    for (std::size_t index = 0; index < track.points.size(); ++index) {
        const double chord = map_distance(point(index).position, point(index + 1).position);
        if (chord < least_point_spacing) {
            track.fail(point(index + 1).line,
                       fmt::format("this point is within {} m of the one before it", least_point_spacing));
        }
        chords += chord;
        check_not_too_long(track, chords, point(index + 1).line);
    }

    std::vector<SplineSample> samples{{0, point(0).position}};
    for (std::size_t index = 0; index < track.points.size(); ++index) {
        starts.push_back(samples.back().distance);
        const Vec3 before = point(index + track.points.size() - 1).position;
        const Vec3 from = point(index).position;
        const Vec3 to = point(index + 1).position;
        const Vec3 after = point(index + 2).position;
        const int steps = static_cast<int>(std::ceil(map_distance(from, to) / sample_spacing));
        for (int step = 1; step <= steps; ++step) {
            const Vec3 next = catmull_rom(before, from, to, after, static_cast<double>(step) / steps);
            samples.push_back({samples.back().distance + map_distance(samples.back().position, next), next});
        }
        check_not_too_long(track, samples.back().distance, point(index).line);
    }
    return samples;
}

Vec3 position_at(std::span<const SplineSample> samples, double distance) {
    const auto next = std::ranges::upper_bound(samples, distance, {}, &SplineSample::distance);
    const SplineSample& before = *(next - 1);
    return lerp(before.position, next->position, ramp(before.distance, next->distance, distance));
}

/// Moves each point of a ring, on the map only, to the mean of those within `reach` places of it.
void average_ring(std::vector<Vec3>& ring, std::size_t reach) {
    const std::vector<Vec3> before = ring;
    const std::size_t window = 2 * reach + 1;
    Vec3 sum{0.0};
    for (std::size_t index = 0; index < window; ++index) {
        sum += before[index % ring.size()];
    }
    for (std::size_t first = 0; first < ring.size(); ++first) {
        Vec3& middle = ring[(first + reach) % ring.size()];
        middle.x = sum.x / static_cast<double>(window);
        middle.z = sum.z / static_cast<double>(window);
        sum += before[(first + window) % ring.size()] - before[first];
    }
}

/// A Catmull-Rom spline's curvature jumps at each point, which a driver feels as a twitch where points are
/// close. Two running means even that out, and leave crests as sharp as they were.
std::vector<SplineSample> eased(std::span<const SplineSample> samples, double easing,
                                std::vector<double>& starts) {
    const double length = samples.back().distance;
    std::vector<Vec3> ring(static_cast<std::size_t>(std::ceil(length))); // about a metre apart
    const double step = length / static_cast<double>(ring.size());
    for (std::size_t index = 0; index < ring.size(); ++index) {
        ring[index] = position_at(samples, step * static_cast<double>(index));
    }
    const auto reach = static_cast<std::size_t>(easing / step / 2);
    average_ring(ring, reach);
    average_ring(ring, reach);

    std::vector<SplineSample> evened{{0, ring.front()}};
    for (std::size_t index = 1; index <= ring.size(); ++index) {
        const Vec3& next = ring[index % ring.size()];
        evened.push_back({evened.back().distance + map_distance(evened.back().position, next), next});
    }
    for (double& start : starts) {
        start = evened[static_cast<std::size_t>(start / step)].distance;
    }
    return evened;
}

} // namespace

CentreLine trace_circuit(const TrackFile& track) {
    CentreLine line;
    std::vector<SplineSample> samples = sample_spline(track, line.starts);
    if (track.easing > 0) {
        samples = eased(samples, track.easing, line.starts);
    }
    line.length = samples.back().distance;
    line.joints = joints_for(track, line.length);

    const std::size_t count = line.joints.size() - 1;
    for (std::size_t joint = 0; joint < count; ++joint) {
        const double distance = line.length * static_cast<double>(joint) / static_cast<double>(count);
        line.joints[joint].point.centre = position_at(samples, distance);
    }
    line.joints.back() = line.joints.front();

    // A joint's heading halves the turn between the segments that meet there.
    const auto segment_heading = [&](std::size_t segment) {
        return heading_of(line.joints[segment % count + 1].point.centre -
                          line.joints[segment % count].point.centre);
    };
    double arriving = segment_heading(count - 1);
    for (std::size_t joint = 0; joint <= count; ++joint) {
        const double turn = trig::wrap(segment_heading(joint) - arriving);
        line.joints[joint].point.heading = arriving + turn / 2;
        arriving += turn;
    }
    return line;
}

} // namespace sundrift::track
