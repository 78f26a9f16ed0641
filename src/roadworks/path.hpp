#pragma once

#include "sundrift/core/map.hpp"

#include <cstddef>
#include <vector>

namespace sundrift::roadworks {

/// The angle from one direction on the map to another, positive to the right.
double turn_between(const Vec2& from, const Vec2& to);

/// A road as a polyline. Lengths are measured on the map. A closed one does not repeat its first point.
struct Path {
    std::vector<Vec3> points;
    bool closed = false;

    std::size_t size() const { return points.size(); }
    std::size_t edge_count() const { return closed ? size() : size() - 1; }
    /// Beyond its ends a closed path goes round again, and an open one is mirrored through its end point.
    Vec3 at(std::ptrdiff_t index) const;
    /// From a point to the next, on the map.
    Vec2 edge(std::ptrdiff_t index) const { return on_map(at(index + 1) - at(index)); }
    double turn_at(std::ptrdiff_t index) const { return turn_between(edge(index - 1), edge(index)); }
    double length() const;
    /// The mean length of an edge.
    double step() const { return length() / static_cast<double>(edge_count()); }
};

/// The same line, with points evenly spaced about `step` apart.
Path resampled(const Path& path, double step);

/// A bell-shaped mean of an evenly spaced path, whose standard deviation is `spread` metres.
Path blurred(Path path, double spread);

} // namespace sundrift::roadworks
