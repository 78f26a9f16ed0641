#include "sundrift/track/centre_line.hpp"

#include "circuit_line.hpp"
#include "open_line.hpp"
#include "tracing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sundrift::track {
namespace {

void check_bend(const TrackFile& track, int line, double curvature) {
    if (std::abs(curvature) * least_radius > 1) {
        track.fail(
            line,
            fmt::format("the bend here has a radius of {:.0f} m at its tightest; the least is {} m, so {}",
                        std::floor(1 / std::abs(curvature)), least_radius,
                        track.closed() ? "move the points apart" : "lengthen it or turn less"));
    }
}

void check_slope(const TrackFile& track, int line, double gradient) {
    if (std::abs(gradient) > steepest_gradient) {
        track.fail(line, fmt::format("the slope here reaches {:.0f}%; the steepest is {:.0f}%",
                                     std::ceil(100 * std::abs(gradient)), 100 * steepest_gradient));
    }
}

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
    check_bend(track, line_of(tightest), tightest->point.curvature);
    check_slope(track, line_of(steepest), steepest->point.gradient);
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
        check_bend(track, section.line, peak_curvature(section));
        check_slope(track, section.line, section.rise / section.length);
    }
    CentreLine line = sketch_centre_line(track);
    check_worst_places(track, line);
    return line;
}

} // namespace sundrift::track
