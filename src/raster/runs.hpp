#pragma once

#include "rows.hpp"
#include "sundrift/render/mapping.hpp"

#include <limits>

namespace sundrift::raster {

using render::doubled_area;
using render::edge_plane;
using render::Mapping;
using render::Plane;

constexpr float endless = std::numeric_limits<float>::infinity();

/// How far the centre of each row is below that of the first.
constexpr PerRow<float> row_numbers{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};

/// Where a line crosses the rows of a band. Negating its plane changes nothing, so two shapes that share an
/// edge agree on every pixel of it.
class Line {
public:
    /// `plane` must change from column to column.
    Line(const Plane& plane, int top) {
        const double per_unit = -1 / plane.per_x;
        start_ = static_cast<float>((plane.per_y * (top + pixel_centre) + plane.at_origin) * per_unit);
        slope_ = static_cast<float>(plane.per_y * per_unit);
    }

    /// At this many rows below the centre of the band's first.
    float crossing(float rows) const { return start_ + slope_ * rows; }

private:
    float start_;
    float slope_;
};

/// For each row of a band, the pixels whose centres are at or past `left` and before `right`. The loops go
/// over every row, wanted or not, so that the compiler makes vectors of them.
struct Runs {
    PerRow<float> left;
    PerRow<float> right;

    void reset(Range columns) {
        left.fill(static_cast<float>(columns.first));
        right.fill(static_cast<float>(columns.end));
    }

    /// Keeps the side on which `plane` is positive. A centre exactly on the line belongs to the shape on its
    /// right, or below it.
    void keep(const Plane& plane, int top);

    /// `patch`, drawn in around its part of the runs.
    Patch hull(Patch patch) const;

    Range columns(int row, Range limit) const { return centres_between(left[row], right[row], limit); }
};

} // namespace sundrift::raster
