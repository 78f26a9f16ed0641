#include "open_line.hpp"

#include "sundrift/core/ramps.hpp"
#include "tracing.hpp"

#include <algorithm>

namespace sundrift::track {

namespace {

/// A bend tightens evenly over this length, holds its radius, and opens out over as much again.
double easing_of(const Section& section) {
    constexpr double longest_easing = 60; // m
    return std::min(longest_easing, section.length / 4);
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

} // namespace

double peak_curvature(const Section& section) {
    return section.turn / (section.length - easing_of(section));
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

} // namespace sundrift::track
