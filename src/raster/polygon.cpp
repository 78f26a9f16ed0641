#include "grain.hpp"
#include "shapes.hpp"

#include <glm/common.hpp>

#include <bit>
#include <optional>

namespace sundrift::raster {

namespace {

using render::Polygon;
using render::SmoothEdges;
using Points = std::array<render::Point, 4>;

constexpr std::size_t next(std::size_t corner) {
    return (corner + 1) % 4;
}

/// Where each row of a band enters and leaves a polygon. It needs no convexity, so a sliver whose edges cross
/// still meets its neighbours.
struct Scan {
    Runs runs;
    PerRow<std::int32_t> left_edge;
    PerRow<std::int32_t> right_edge;
    PerRow<float> heights; ///< at which each row is taken to cross

    /// Rows keep `inset` from the polygon's top and bottom, and those outside it are drawn in as far.
    Scan(const Points& points, int top, float inset) {
        const auto [highest, lowest] = std::minmax({points[0].y, points[1].y, points[2].y, points[3].y});
        const float margin = inset > 0 ? std::min(inset, (lowest - highest) / 2) : -endless;
        const float first = static_cast<float>(top) + pixel_centre;
        for (int row = 0; row < band_height; ++row) {
            heights[row] = std::min(std::max(first + row_numbers[row], highest + margin), lowest - margin);
        }
        runs.left.fill(endless);
        runs.right.fill(-endless);
        left_edge.fill(0);
        right_edge.fill(0);
        for (std::int32_t edge = 0; edge < 4; ++edge) {
            const render::Point from = points[edge];
            const render::Point to = points[next(edge)];
            if (from.y != to.y) {
                cross(edge, Line(edge_plane(from, to), top), first, std::min(from.y, to.y),
                      std::max(from.y, to.y));
            }
        }
    }

private:
    /// Written without branches, so that the compiler makes vectors of it.
    void cross(std::int32_t edge, Line line, float first, float upper, float lower) {
        for (int row = 0; row < band_height; ++row) {
            const float y = heights[row];
            const float x = line.crossing(y - first);
            const std::int32_t within =
                -static_cast<std::int32_t>(y >= upper) & -static_cast<std::int32_t>(y < lower);
            const std::int32_t enters = within & -static_cast<std::int32_t>(x < runs.left[row]);
            const std::int32_t leaves = within & -static_cast<std::int32_t>(x > runs.right[row]);
            runs.left[row] = chosen(enters, x, runs.left[row]);
            runs.right[row] = chosen(leaves, x, runs.right[row]);
            left_edge[row] = chosen(enters, edge, left_edge[row]);
            right_edge[row] = chosen(leaves, edge, right_edge[row]);
        }
    }

    template <class Value>
    static Value chosen(std::int32_t mask, Value yes, Value no) {
        return std::bit_cast<Value>((mask & std::bit_cast<std::int32_t>(yes)) |
                                    (~mask & std::bit_cast<std::int32_t>(no)));
    }
};

/// The outline of a polygon that has smooth edges.
///
/// An edge's share of a pixel climbs from 0 to 1 over one row or one column, whichever it crosses more
/// squarely. Opposite edges each take away what they leave uncovered, so a band thinner than a pixel is as
/// faint as it is thin; the two pairs are then multiplied, which rounds the corners truly. A triangle's three
/// edges all take away.
class SmoothOutline {
public:
    /// Keeps the pixels of `runs` that it touches.
    SmoothOutline(const Polygon& polygon, const Points& points, Runs& runs, int top) : top_(top) {
        const double winding = doubled_area(points) > 0 ? 1 : -1;
        for (std::size_t corner = 0; corner < 4; ++corner) {
            if (points[corner] == points[next(corner)]) {
                continue;
            }
            Plane line = edge_plane(points[corner], points[next(corner)]) * winding;
            if ((static_cast<unsigned>(polygon.smooth) >> corner & 1U) != 0) {
                line = line * (1 / std::max(std::abs(line.per_x), std::abs(line.per_y))) + 0.5;
                shares_[sides_] = line;
            }
            runs.keep(line, top);
            ++sides_;
        }
    }

    void cover(FillPatch& fill) const {
        fill.triangle = sides_ < 4;
        fill.solid = fill.runs;
        const bool narrow = fill.patch.columns.end - fill.patch.columns.first < 2 * Band::widest_tile;
        if (narrow) { // it would hardly ever fill a tile
            fill.solid.reset({});
        }
        for (std::size_t side = 0; side < shares_.size(); ++side) {
            fill.coverage[side] =
                shares_[side] ? slope_of(*shares_[side], fill.patch.columns, top_) : Slope{{1, 0}};
            if (shares_[side] && !narrow) {
                fill.solid.keep(*shares_[side] + -1, top_);
            }
        }
    }

private:
    int top_;
    std::size_t sides_ = 0;
    std::array<std::optional<Plane>, 4> shares_; ///< none for a hard edge
};

bool is_flat(const Polygon& polygon) {
    const auto& [a, b, c, d] = polygon.corners;
    return a.colour == b.colour && a.colour == c.colour && a.colour == d.colour;
}

void colour_flatly(FillPatch& fill, const Polygon& polygon) {
    fill.left.fill(paint_of(polygon.corners[0].colour, polygon.blend));
    fill.graded = {};
}

/// Blends a polygon's corner colours down its edges, and then along each row.
void grade(FillPatch& fill, const Polygon& polygon, const Scan& scan) {
    constexpr float narrowest = 1e-3F;    // pixels
    constexpr float unseen = 1.0F / 4096; // in all channels together
    std::array<Paint, 4> paints{};
    std::array<float, 4> per_row{};
    for (std::size_t corner = 0; corner < 4; ++corner) {
        paints[corner] = paint_of(polygon.corners[corner].colour, polygon.blend);
        per_row[corner] = 1 / (polygon.corners[next(corner)].at.y - polygon.corners[corner].at.y);
    }
    const auto paint_at = [&](std::size_t edge, float y) {
        const float share = saturate((y - polygon.corners[edge].at.y) * per_row[edge]);
        return paints[edge] + (paints[next(edge)] - paints[edge]) * share;
    };

    fill.graded = {};
    const float origin = static_cast<float>(fill.patch.columns.first) + pixel_centre;
    for (const int row : fill.patch.rows) {
        fill.left[row] = paint_at(scan.left_edge[row], scan.heights[row]);
        fill.right[row] = paint_at(scan.right_edge[row], scan.heights[row]);
        const Paint gap = glm::abs(fill.left[row] - fill.right[row]);
        const float width = scan.runs.right[row] - scan.runs.left[row];
        if (gap.r + gap.g + gap.b + gap.a > unseen && width > narrowest) {
            const float step = 1 / width;
            fill.rightness[row] = {(origin - scan.runs.left[row]) * step, step};
            fill.graded.add(row);
        }
    }
}

/// Each of these two readies all of `easel.fill` but its grain, unless nothing of the polygon shows.
bool ready_hard(const Polygon& polygon, Patch patch, Easel& easel) {
    FillPatch& fill = easel.fill;
    const Scan scan(points_of(polygon), easel.band.top(), 0);
    const auto first = static_cast<float>(patch.columns.first);
    const auto end = static_cast<float>(patch.columns.end);
    for (int row = 0; row < band_height; ++row) {
        fill.runs.left[row] = std::max(first, scan.runs.left[row]);
        fill.runs.right[row] = std::min(end, scan.runs.right[row]);
    }
    fill.patch = easel.band.showing(fill.runs.hull(patch));
    if (fill.patch.empty()) {
        return false;
    }
    fill.dithered = !is_flat(polygon);
    if (fill.dithered) {
        grade(fill, polygon, scan);
    } else {
        colour_flatly(fill, polygon);
    }
    return true;
}

bool ready_smooth(const Polygon& polygon, Patch patch, Easel& easel) {
    FillPatch& fill = easel.fill;
    const Points points = points_of(polygon);
    fill.runs.reset(patch.columns);
    const SmoothOutline outline(polygon, points, fill.runs, easel.band.top());
    fill.patch = easel.band.showing(fill.runs.hull(patch));
    if (fill.patch.empty()) {
        return false;
    }
    outline.cover(fill);
    fill.dithered = !is_flat(polygon);
    if (fill.dithered) {
        // A row on the fringe takes its colours from the nearest height that crosses much of the polygon.
        grade(fill, polygon, Scan(points, easel.band.top(), pixel_centre));
    } else {
        colour_flatly(fill, polygon);
    }
    return true;
}

} // namespace

Region reach(const Polygon& polygon, Region limit) {
    const Points points = points_of(polygon);
    if (polygon.smooth != SmoothEdges::none && doubled_area(points) == 0) {
        return {};
    }
    return region_around(points, spread_of(polygon), limit);
}

void paint(const Polygon& polygon, Patch patch, Easel& easel) {
    FillPatch& fill = easel.fill;
    fill.blend = polygon.blend;
    fill.smooth = polygon.smooth != SmoothEdges::none;
    if (fill.smooth ? ready_smooth(polygon, patch, easel) : ready_hard(polygon, patch, easel)) {
        lay_grain(fill, polygon, easel.band.top());
        easel.kernels.fill(easel.band, fill);
    }
}

} // namespace sundrift::raster
