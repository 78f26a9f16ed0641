#include "sundrift/track/centre_line.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/spline.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace sundrift::track {
namespace {

// Stripes alternate by segment and far segments are drawn in groups, so both must come out even at the end.
constexpr std::size_t segment_multiple = 4;

int last_line(const TrackFile& track) {
    return track.closed() ? track.points.back().line : track.sections.back().line;
}

void check_not_too_long(const TrackFile& track, double length, int line) {
    if (length > max_road_length) {
        track.fail(line, fmt::format("the road is over the limit of {} km", max_road_length / 1000));
    }
}

/// Empty joints for a road of this length.
std::vector<Joint> joints_for(const TrackFile& track, double length) {
    if (length < min_road_length) {
        track.fail(last_line(track), fmt::format("the road is {:.0f} m long; it must be at least {} m",
                                                 std::floor(length), min_road_length));
    }
    const auto groups =
        static_cast<std::size_t>(std::round(length / (nominal_segment_length * segment_multiple)));
    return std::vector<Joint>(groups * segment_multiple + 1);
}

void check_drivable(const TrackFile& track, int line, double curvature, double gradient) {
    if (std::abs(curvature) * least_radius > 1) {
        track.fail(
            line,
            fmt::format("the bend here has a radius of {:.0f} m at its tightest; the least is {} m, so {}",
                        std::floor(1 / std::abs(curvature)), least_radius,
                        track.closed() ? "move the points apart" : "lengthen it or turn less"));
    }
    if (std::abs(gradient) > steepest_gradient) {
        track.fail(line, fmt::format("the slope here reaches {:.0f}%; the steepest is {:.0f}%",
                                     std::ceil(100 * std::abs(gradient)), 100 * steepest_gradient));
    }
}

/// The index of the section or point that a distance falls to.
std::size_t part_at(const std::vector<double>& starts, double distance) {
    return static_cast<std::size_t>(std::ranges::upper_bound(starts, distance) - starts.begin()) - 1;
}

// An open road

/// A bend tightens evenly over this length, holds its radius, and opens out over as much again.
double easing_of(const Section& section) {
    constexpr double longest_easing = 60;
    return std::min(longest_easing, section.length / 4);
}

double peak_curvature(const Section& section) {
    return section.turn / (section.length - easing_of(section));
}

/// How far a section has turned at `along`: the area under its trapezium of curvature.
double turn_so_far(const Section& section, double along) {
    const double easing = easing_of(section);
    const double entering = std::min(along, easing);
    const double leaving = std::max(0.0, along - (section.length - easing));
    return peak_curvature(section) *
           (along - entering + (entering * entering - leaving * leaving) / (2 * easing));
}

/// The gradient where a section begins: level at a crest, a dip or either end of the road, and otherwise a
/// mean of its neighbours' that cannot overshoot.
double gradient_before(std::span<const Section> sections, std::size_t index) {
    if (index == 0 || index == sections.size()) {
        return 0;
    }
    const double before = sections[index - 1].rise / sections[index - 1].length;
    const double after = sections[index].rise / sections[index].length;
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

double rise_so_far(std::span<const Section> sections, std::size_t index, double along) {
    const Section& section = sections[index];
    const double t = along / section.length;
    const double leaving = gradient_before(sections, index) * section.length - section.rise;
    const double arriving = section.rise - gradient_before(sections, index + 1) * section.length;
    return section.rise * t + lerp(leaving, arriving, t) * t * (1 - t);
}

CentreLine trace_sections(const TrackFile& track) {
    CentreLine line;
    std::vector<double> headings{0};
    std::vector<double> heights{0};
    for (const Section& section : track.sections) {
        line.starts.push_back(line.length);
        line.length += section.length;
        check_not_too_long(track, line.length, section.line);
        headings.push_back(headings.back() + section.turn);
        heights.push_back(heights.back() + section.rise);
    }

    line.joints = joints_for(track, line.length);
    const double step = line.length / static_cast<double>(line.joints.size() - 1);
    for (std::size_t joint = 1; joint < line.joints.size(); ++joint) {
        const double distance = static_cast<double>(joint) * step;
        const std::size_t index = part_at(line.starts, distance);
        const double along = distance - line.starts[index];
        const RoadPoint& before = line.joints[joint - 1].point;
        RoadPoint& point = line.joints[joint].point;
        point.heading = headings[index] + turn_so_far(track.sections[index], along);
        point.centre = before.centre + forward_of((before.heading + point.heading) / 2) * step;
        point.centre.y = heights[index] + rise_so_far(track.sections, index, along);
    }
    return line;
}

// A circuit

double map_distance(const Vec3& from, const Vec3& to) {
    return glm::length(Vec2{to.x - from.x, to.z - from.z});
}

struct SplineSample {
    double distance = 0;
    Vec3 position{0.0};
};

/// The closed spline as a fine polyline, which ends where it begins.
std::vector<SplineSample> sample_spline(const TrackFile& track, std::vector<double>& starts) {
    constexpr double least_point_spacing = 1;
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

// Both

/// Sets `rate` at each joint to the change in `value` per metre. An open road's ends are straight and level.
template <class Value>
void differentiate(CentreLine& line, bool closed, Value value, double RoadPoint::*rate) {
    const std::size_t count = line.joints.size() - 1;
    const double step = line.length / static_cast<double>(count);
    const auto change = [&](std::size_t segment) {
        return value(line.joints[segment + 1].point) - value(line.joints[segment].point);
    };
    for (std::size_t joint = 1; joint < count; ++joint) {
        line.joints[joint].point.*rate = (change(joint - 1) + change(joint)) / (2 * step);
    }
    const double at_ends = closed ? (change(count - 1) + change(0)) / (2 * step) : 0;
    line.joints.front().point.*rate = at_ends;
    line.joints.back().point.*rate = at_ends;
}

/// The line of the section that holds a distance, or of the point nearest to it.
int line_at(const TrackFile& track, const CentreLine& line, double distance) {
    const std::size_t index = part_at(line.starts, distance);
    if (!track.closed()) {
        return track.sections[index].line;
    }
    const double end = index + 1 < line.starts.size() ? line.starts[index + 1] : line.length;
    const bool nearer_the_next = distance > (line.starts[index] + end) / 2;
    return track.points[(index + (nearer_the_next ? 1 : 0)) % track.points.size()].line;
}

void check_worst_places(const TrackFile& track, const CentreLine& line) {
    const double step = line.length / static_cast<double>(line.joints.size() - 1);
    const auto worst = [&](double RoadPoint::*quantity) {
        return std::ranges::max_element(line.joints, {},
                                        [=](const Joint& joint) { return std::abs(joint.point.*quantity); });
    };
    const auto line_of = [&](auto joint) {
        return line_at(track, line, static_cast<double>(joint - line.joints.begin()) * step);
    };
    const auto tightest = worst(&RoadPoint::curvature);
    const auto steepest = worst(&RoadPoint::gradient);
    check_drivable(track, line_of(tightest), tightest->point.curvature, 0);
    check_drivable(track, line_of(steepest), 0, steepest->point.gradient);
}

} // namespace

CentreLine sketch_centre_line(const TrackFile& track) {
    const bool closed = track.closed();
    CentreLine line = closed ? trace_circuit(track) : trace_sections(track);
    differentiate(
        line, closed, [](const RoadPoint& point) { return point.heading; }, &RoadPoint::curvature);
    differentiate(
        line, closed, [](const RoadPoint& point) { return point.centre.y; }, &RoadPoint::gradient);
    differentiate(
        line, closed, [](const RoadPoint& point) { return point.gradient; }, &RoadPoint::sag);
    for (Joint& joint : line.joints) {
        joint.tangent = forward_of(joint.point.heading) + Vec3{0, joint.point.gradient, 0};
    }
    return line;
}

CentreLine trace_centre_line(const TrackFile& track) {
    for (const Section& section : track.sections) {
        check_drivable(track, section.line, peak_curvature(section), section.rise / section.length);
    }
    CentreLine line = sketch_centre_line(track);
    check_worst_places(track, line);
    return line;
}

} // namespace sundrift::track
