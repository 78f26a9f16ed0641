#include "survey.hpp"

#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/track/track_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sundrift::roadworks {
namespace {

constexpr std::size_t most_points = 2'000'000;
constexpr std::size_t most_parts = 5000;
constexpr double furthest_metres = 1e8;
constexpr double highest_metres = 1e4; // beyond it are the codes that devices write for "no height"

} // namespace

void Survey::fail(int line, std::string_view cause) const {
    throw FileError({file_, line}, cause);
}

void Survey::check_not_too_long(double length) const {
    if (length * scale_ > track::max_road_length) {
        fail(0, fmt::format("the road is over the limit of {} km; cut it, or give a --scale under {}",
                            track::max_road_length / 1000, scale_));
    }
}

void Survey::begin_part(bool resumes) {
    if (!parts.empty() && parts.back().points.empty()) {
        parts.back().resumes &= resumes;
        return;
    }
    if (parts.size() == most_parts) {
        fail(0, fmt::format("holds over {} separate lines; save the one road by itself", most_parts));
    }
    parts.push_back({.resumes = resumes});
}

void Survey::add(double east, double north, double height, int line) {
    if (!std::isfinite(east) || !std::isfinite(north)) {
        fail(line, "a position must be a finite number");
    }
    if (in_degrees && (std::abs(north) > 90 || std::abs(east) > 360)) {
        fail(line, fmt::format(
                       "latitude {}, longitude {} is not on Earth; they must be degrees, in the right order",
                       north, east));
    }
    if (std::max(std::abs(east), std::abs(north)) > furthest_metres) {
        fail(line, fmt::format("the position {}, {} is too far out to be in metres", east, north));
    }
    std::vector<Vec3>& points = parts.back().points;
    const Vec3 point{east, std::abs(height) < highest_metres ? height : unknown_height, north};
    if (!points.empty() && on_map(points.back()) == on_map(point)) {
        return;
    }
    if (++count_ > most_points) {
        fail(line, fmt::format("is over the limit of {} million points", most_points / 1'000'000));
    }
    measure(point);
    points.push_back(point);
}

/// Counts in strides that are too long for jitter to add to, and caps each, in case it leads to a stray
/// point.
void Survey::measure(const Vec3& point) {
    constexpr double metres_per_degree = 110'500; // at the least
    constexpr double shortest_stride = 100;
    constexpr double longest_stride = 500;
    const bool first = parts.back().points.empty();
    const double stride = glm::length(on_map(point - milestone_) * metres_per_unit_);
    if (!first && stride < shortest_stride) {
        return;
    }
    least_length_ = first ? 0 : least_length_ + std::min(stride, longest_stride);
    check_not_too_long(least_length_);
    milestone_ = point;
    if (in_degrees) {
        metres_per_unit_ = Vec2{trig::cos(from_degrees(point.z)), 1} * metres_per_degree;
    }
}

} // namespace sundrift::roadworks
