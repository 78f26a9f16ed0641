#pragma once

#include "region.hpp"

#include <glm/vec2.hpp>

namespace sundrift::raster {

using render::doubled_area;
using render::edge_plane;
using render::Mapping;
using render::Plane;

/// One side of a line, ready to be asked row by row. A centre exactly on the line belongs to the shape on
/// its right, or below it.
class Boundary {
public:
    /// Keeps everything.
    Boundary() = default;
    explicit Boundary(const Plane& plane) : plane_(plane) {
        if (plane.per_x != 0) {
            slope_ = -plane.per_y / plane.per_x;
            x_at_top_ = -plane.at_origin / plane.per_x;
        }
    }

    /// Where the line crosses the height `y`. Meaningless for a level line.
    double crossing(double y) const { return x_at_top_ + slope_ * y; }

    /// Those of `columns` whose centres, at the height `y`, are on the kept side.
    Range keep(Range columns, double y) const {
        if (plane_.per_x > 0) {
            return {first_centre_from(crossing(y), columns), columns.end};
        }
        if (plane_.per_x < 0) {
            return {columns.first, first_centre_from(crossing(y), columns)};
        }
        const double side = plane_.per_y * y + plane_.at_origin;
        return side > 0 || (side == 0 && plane_.per_y >= 0) ? columns : Range{};
    }

private:
    Plane plane_;
    double slope_ = 0;
    double x_at_top_ = 0;
};

} // namespace sundrift::raster
