#include "boundary.hpp"
#include "shapes.hpp"

#include <glm/common.hpp>

#include <limits>
#include <optional>

namespace sundrift::raster {

namespace {

using render::Polygon;
using render::SmoothEdges;
using Points = std::array<render::Point, 4>;

constexpr std::size_t next(std::size_t corner) {
    return (corner + 1) % 4;
}

/// Where a row enters and leaves a polygon, and the paint there. It needs no convexity, so a sliver whose
/// edges cross still meets its neighbours.
class Scan {
public:
    struct Crossing {
        double x = 0;
        std::size_t edge = 0;
    };
    struct Crossings {
        Crossing left{std::numeric_limits<double>::infinity()};
        Crossing right{-std::numeric_limits<double>::infinity()};
    };

    explicit Scan(const Polygon& polygon)
        : polygon_(polygon), edges_{edge_from(0), edge_from(1), edge_from(2), edge_from(3)} {}

    Crossings at(double y) const {
        Crossings found;
        for (std::size_t index = 0; index < edges_.size(); ++index) {
            const Edge& edge = edges_[index];
            if (y >= edge.top && y < edge.bottom) {
                const Crossing crossing{edge.line.crossing(y), index};
                found.left = crossing.x < found.left.x ? crossing : found.left;
                found.right = crossing.x > found.right.x ? crossing : found.right;
            }
        }
        return found;
    }

    /// How far along its edge a crossing is.
    float share(const Crossing& crossing, double y) const {
        const float from = polygon_.corners[crossing.edge].at.y;
        return saturate(static_cast<float>(y - from) / (polygon_.corners[next(crossing.edge)].at.y - from));
    }

private:
    struct Edge {
        Boundary line;
        double top = 0;
        double bottom = 0;
    };

    Edge edge_from(std::size_t corner) const {
        const render::Point from = polygon_.corners[corner].at;
        const render::Point to = polygon_.corners[next(corner)].at;
        return {Boundary(edge_plane(from, to)), std::min(from.y, to.y), std::max(from.y, to.y)};
    }

    const Polygon& polygon_;
    std::array<Edge, 4> edges_;
};

/// The outline of a polygon that has smooth edges.
///
/// An edge's share of a pixel climbs from 0 to 1 over one row or one column, whichever it crosses more
/// squarely. Opposite edges each take away what they leave uncovered, so a band thinner than a pixel is as
/// faint as it is thin; the two pairs are then multiplied, which rounds the corners truly. A triangle's three
/// edges all take away.
class SmoothOutline {
public:
    explicit SmoothOutline(const Polygon& polygon) : sides_(sides_of(polygon)) {}

    Range touched(Range columns, double y) const {
        for (const Side& side : sides_) {
            columns = side.outer.keep(columns, y);
        }
        return columns;
    }

    void cover(FillSpan& span, double y) const {
        span.coverage.fill({1, 0});
        for (const Side& side : sides_) {
            if (side.smooth) {
                span.solid = side.inner.keep(span.solid, y);
                span.coverage[side.slot] = {
                    static_cast<float>(side.share.at(span.columns.first + pixel_centre, y)),
                    static_cast<float>(side.share.per_x)};
            }
        }
    }

private:
    struct Side {
        Boundary outer; ///< keeps the pixels that it touches
        bool smooth = false;
        Boundary inner; ///< keeps the pixels that it covers fully
        Plane share;
        std::size_t slot = 0; ///< in `FillSpan::coverage`
    };

    static std::array<Side, 4> sides_of(const Polygon& polygon) {
        const Points points = points_of(polygon);
        const double winding = doubled_area(points) > 0 ? 1 : -1;
        const bool triangle = points[0] == points[1] || points[1] == points[2] || points[2] == points[3] ||
                              points[3] == points[0];
        std::size_t count = 0;
        const auto side_from = [&](std::size_t corner) -> Side {
            if (points[corner] == points[next(corner)]) {
                return {};
            }
            constexpr std::array<std::size_t, 4> paired_slots{0, 3, 1, 4};
            const std::size_t slot = triangle ? count++ : paired_slots[corner];
            const Plane line = edge_plane(points[corner], points[next(corner)]) * winding;
            if ((static_cast<unsigned>(polygon.smooth) >> corner & 1U) == 0) {
                return {Boundary(line)};
            }
            const Plane share = line * (1 / std::max(std::abs(line.per_x), std::abs(line.per_y))) + 0.5;
            return {Boundary(share), true, Boundary(share + -1), share, slot};
        };
        return {side_from(0), side_from(1), side_from(2), side_from(3)};
    }

    std::array<Side, 4> sides_;
};

/// Lays a polygon's grain along its rows.
class GrainMap {
public:
    explicit GrainMap(const Polygon& polygon) : grain_(polygon.grain), mapping_(map_grain(polygon)) {}

    void lay(FillSpan& span, double y) const {
        span.grain = {};
        const Mapping::Steps steps = mapping_.steps_at(span.columns.middle(), y);
        const PixelSize size = grain_.texture->size();
        const glm::vec2 repeats = glm::max(glm::abs(steps.across), glm::abs(steps.down));
        const auto levels = grain_.texture->levels();
        const render::MipChoice mip =
            render::choose_mip(std::max(repeats.x * size.width, repeats.y * size.height), levels.size());
        span.grain_strength = saturate(grain_.strength) *
                              saturate(2 - std::max(repeats.x, repeats.y) / render::grain_fade_start);
        if (mip.level >= levels.size() || span.grain_strength == 0) {
            return;
        }
        span.grain = {&levels[mip.level], mip.coarser_share};

        // Whole repeats are taken off first, to leave a float's digits for the fraction.
        const double x = span.columns.first + pixel_centre;
        const double depth = 1 / mapping_.w.at(x, y);
        const auto ramp = [&](const Plane& plane) {
            const double start = plane.at(x, y) * depth;
            const double whole = std::floor(start);
            return Ramp{static_cast<float>(start - whole),
                        static_cast<float>((plane.per_x - whole * mapping_.w.per_x) * depth)};
        };
        span.grain_trace = {
            ramp(mapping_.u), ramp(mapping_.v), {1, static_cast<float>(mapping_.w.per_x * depth)}};
        span.grain_is_level = is_level(span.grain_trace, span.columns, span.grain.finer->size);
    }

private:
    /// Whether keeping to one row of the texture, at one depth, stays within a fraction of a texel of the
    /// trace.
    static bool is_level(const Trace& trace, Range columns, PixelSize size) {
        constexpr float unseen_drift = 0.125F; ///< texels
        const auto length = static_cast<float>(columns.end - columns.first);
        const float step = std::abs(trace.u.step) * size.width;
        const float drift_down = std::abs(trace.v.step) * size.height * length;
        const float drift_along =
            std::abs(trace.w.step) * length * (size.width + size.height + step * length);
        return step <= LevelSpan::largest_step && drift_down + drift_along < unseen_drift &&
               trace.u.start >= 0 && trace.v.start >= 0;
    }

    const render::Grain& grain_;
    Mapping mapping_;
};

/// Blends a polygon's corner colours down its edges, and then along each row.
class Gradient {
public:
    explicit Gradient(const Polygon& polygon) {
        paints_[0] = paint_of(polygon.corners[0].colour, polygon.blend);
        top_ = bottom_ = polygon.corners[0].at.y;
        for (std::size_t corner = 1; corner < 4; ++corner) {
            paints_[corner] = paint_of(polygon.corners[corner].colour, polygon.blend);
            flat_ = flat_ && paints_[corner] == paints_[0];
            top_ = std::min<double>(top_, polygon.corners[corner].at.y);
            bottom_ = std::max<double>(bottom_, polygon.corners[corner].at.y);
        }
    }

    bool flat() const { return flat_; }
    const Paint& first() const { return paints_[0]; }

    /// The nearest height to `y` that crosses a good part of the polygon, for rows on a smooth fringe.
    double held(double y) const {
        const double inset = std::min(pixel_centre, (bottom_ - top_) / 2);
        return std::min(std::max(y, top_ + inset), bottom_ - inset);
    }

    void colour(FillSpan& span, const Scan& scan, const Scan::Crossings& crossings, double y) const {
        const auto paint_at = [&](const Scan::Crossing& crossing) {
            const Paint& from = paints_[crossing.edge];
            return from + (paints_[next(crossing.edge)] - from) * scan.share(crossing, y);
        };
        span.left = paint_at(crossings.left);
        span.right = paint_at(crossings.right);
        span.rightness = {};
        const double width = crossings.right.x - crossings.left.x;
        if (differ(span.left, span.right) && width > narrowest) {
            span.rightness = {
                static_cast<float>((span.columns.first + pixel_centre - crossings.left.x) / width),
                static_cast<float>(1 / width)};
        }
    }

private:
    static constexpr double narrowest = 1e-6; ///< pixels

    static bool differ(const Paint& a, const Paint& b) {
        constexpr float unseen = 1.0F / 4096;
        const Paint gap = glm::abs(a - b);
        return gap.r + gap.g + gap.b + gap.a > unseen;
    }

    std::array<Paint, 4> paints_{};
    double top_ = 0;
    double bottom_ = 0;
    bool flat_ = true;
};

class RowPainter {
public:
    RowPainter(const Polygon& polygon, const Canvas& canvas)
        : polygon_(polygon), canvas_(canvas), scan_(polygon), gradient_(polygon) {
        span_.blend = polygon.blend;
        span_.left = gradient_.first();
    }

    void paint_hard(int y) {
        const double centre = y + pixel_centre;
        const Scan::Crossings crossings = scan_.at(centre);
        if (begin(y, centres_between(crossings.left.x, crossings.right.x, canvas_.region.columns))) {
            if (!gradient_.flat()) {
                gradient_.colour(span_, scan_, crossings, centre);
            }
            finish(y);
        }
    }

    void paint_smooth(int y, const SmoothOutline& outline) {
        const double centre = y + pixel_centre;
        if (begin(y, outline.touched(canvas_.region.columns, centre))) {
            outline.cover(span_, centre);
            if (!gradient_.flat()) {
                const double held = gradient_.held(centre);
                gradient_.colour(span_, scan_, scan_.at(held), held);
            }
            finish(y);
        }
    }

private:
    /// False if the span is hidden.
    bool begin(int y, Range columns) {
        span_.columns = columns;
        span_.solid = columns;
        return canvas_.band.row(y).shows(columns);
    }

    void finish(int y) {
        span_.dither_row = gradient_.flat() ? -1 : y;
        if (grained(polygon_)) {
            (grain_ ? *grain_ : grain_.emplace(polygon_)).lay(span_, y + pixel_centre);
        }
        canvas_.kernels.fill(canvas_.band.row(y), span_);
    }

    const Polygon& polygon_;
    const Canvas& canvas_;
    Scan scan_;
    Gradient gradient_;
    std::optional<GrainMap> grain_; ///< made when a row first shows
    FillSpan span_;
};

} // namespace

Region reach(const Polygon& polygon, Region limit) {
    const Points points = points_of(polygon);
    if (polygon.smooth == SmoothEdges::none) {
        return region_around(points, {pixel_centre, 0}, limit);
    }
    if (doubled_area(points) == 0) {
        return {};
    }
    return region_around(
        points, {polygon.smooth == SmoothEdges::all ? 1 : render::longest_overhang, pixel_centre}, limit);
}

void paint(const Polygon& polygon, const Canvas& canvas) {
    const Range rows = canvas.region.rows;
    RowPainter painter(polygon, canvas);
    if (polygon.smooth == SmoothEdges::none) {
        for (int y = rows.first; y < rows.end; ++y) {
            painter.paint_hard(y);
        }
    } else {
        const SmoothOutline outline(polygon);
        for (int y = rows.first; y < rows.end; ++y) {
            painter.paint_smooth(y, outline);
        }
    }
}

} // namespace sundrift::raster
