#pragma once

#include "sundrift/render/shading.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sundrift::raster {

using render::saturate;

/// Whole rows or columns, from `first` up to but not including `end`.
struct Range {
    int first = 0;
    int end = 0;

    bool empty() const { return first >= end; }
    double middle() const { return (first + end) / 2.0; }
    Range within(Range limit) const { return {std::max(first, limit.first), std::min(end, limit.end)}; }
};

struct Region {
    Range columns;
    Range rows;

    bool empty() const { return columns.empty() || rows.empty(); }
};

constexpr float pixel_centre = 0.5F;

/// The first pixel whose centre is at or past `position`, held to `limit`. Any value will do, even NaN.
inline int first_centre_from(double position, Range limit) {
    const double low = limit.first;
    const double high = limit.end;
    const double held = std::min(high, std::max(low, position - pixel_centre));
    const int whole = static_cast<int>(held);
    return whole + (whole < held ? 1 : 0);
}

/// The pixels of `limit` whose centres are at or past `low` and before `high`. Two intervals that share an
/// end therefore share no pixel and miss none.
inline Range centres_between(double low, double high, Range limit) {
    return {first_centre_from(low, limit), first_centre_from(high, limit)};
}

/// The pixels of `limit` whose centres are within `margin` of the points' bounding box; none if a point is
/// not finite.
inline Region region_around(const std::array<render::Point, 4>& points, glm::dvec2 margin, Region limit) {
    const auto [a, b, c, d] = points;
    const render::Point sum = a + b + c + d;
    if (!std::isfinite(sum.x + sum.y)) {
        return {};
    }
    return {centres_between(std::min({a.x, b.x, c.x, d.x}) - margin.x,
                            std::max({a.x, b.x, c.x, d.x}) + margin.x, limit.columns),
            centres_between(std::min({a.y, b.y, c.y, d.y}) - margin.y,
                            std::max({a.y, b.y, c.y, d.y}) + margin.y, limit.rows)};
}

} // namespace sundrift::raster
