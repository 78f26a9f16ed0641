#include "boundary.hpp"
#include "shapes.hpp"
#include "stretch.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <optional>

namespace sundrift::raster {

namespace {

using render::Filter;
using render::Quad;

/// Where depth changes along a row, the filter is chosen afresh after this many pixels.
constexpr int filter_run = 64;
/// The change of depth across a run, as a share, from which that is worth doing.
constexpr double notable_recession = 0.01;

/// A soft side is drawn in to where the picture begins.
std::array<Boundary, 4> outline_of(const Quad& quad, const Mapping& mapping) {
    const PixelRect visible = quad.texture->visible();
    const std::array<Plane, 4> picture{mapping.v - mapping.w * (visible.y - 0.5),
                                       mapping.w * (visible.x + visible.width + 0.5) - mapping.u,
                                       mapping.w * (visible.y + visible.height + 0.5) - mapping.v,
                                       mapping.u - mapping.w * (visible.x - 0.5)};
    const std::array<bool, 4> whole = soft_sides(quad);
    const double winding = doubled_area(quad.corners) > 0 ? 1 : -1;

    std::array<Boundary, 4> outline;
    for (std::size_t side = 0; side < outline.size(); ++side) {
        const Plane& soft = picture[side];
        outline[side] = Boundary(
            whole[side] ? soft + render::outline_spread * (std::abs(soft.per_x) + std::abs(soft.per_y))
                        : edge_plane(quad.corners[side], quad.corners[(side + 1) % 4]) * winding);
    }
    return outline;
}

/// A quad with no perspective, that leans little and is not squashed: a car. Its rows can be sampled as a
/// sprite's are, which is much quicker.
struct Upright {
    Mips mips;
    Plane u; ///< in texels of the finer level
    Plane v;
    double height = 0; ///< of the texture, in the same texels
};

std::optional<Upright> as_upright(const Quad& quad, const Mapping& mapping) {
    constexpr double unseen_skew = 0.02; ///< pixels
    const auto [a, b, c, d] = quad.corners;
    if (!(glm::length(glm::dvec2(a - b) + glm::dvec2(c - d)) < unseen_skew)) {
        return std::nullopt;
    }
    const auto levels = quad.texture->levels();
    const Filter filter = choose_filter(mapping.steps_at(c.x, c.y), levels.size());
    if (filter.tap_offset != glm::vec2(0) || filter.mip.level >= levels.size()) {
        return std::nullopt;
    }
    const double scale = filter.mip.scale;
    const Upright upright{{&levels[filter.mip.level], filter.mip.coarser_share},
                          mapping.u * scale,
                          mapping.v * scale,
                          quad.texture->size().height * scale};
    if (std::abs(upright.u.per_x) <= LevelSpan::largest_step &&
        std::abs(upright.v.per_x) <= LevelSpan::largest_tilt) {
        return upright;
    }
    return std::nullopt;
}

Ramp ramp_from(const Plane& plane, Range columns, double y) {
    return {static_cast<float>(plane.at(columns.first + pixel_centre, y)), static_cast<float>(plane.per_x)};
}

class QuadPainter {
public:
    QuadPainter(const Quad& quad, const Canvas& canvas)
        : quad_(quad), canvas_(canvas), mapping_(map_texels(quad)), outline_(outline_of(quad, mapping_)),
          upright_(as_upright(quad, mapping_)), shading_(quad.shade) {}

    void paint_row(int y) const {
        const double centre = y + pixel_centre;
        Range columns = canvas_.region.columns;
        for (const Boundary& side : outline_) {
            columns = side.keep(columns, centre);
        }
        Row& row = canvas_.band.row(y);
        if (!row.shows(columns)) {
            return;
        }
        if (upright_) {
            paint_upright(*upright_, row, columns, centre);
        } else if (std::abs(mapping_.w.per_x) * filter_run <
                   mapping_.w.at(columns.middle(), centre) * notable_recession) {
            paint_run(row, columns, centre);
        } else {
            for (int x = columns.first / filter_run * filter_run; x < columns.end; x += filter_run) {
                paint_run(row, columns.within({x, x + filter_run}), centre);
            }
        }
    }

private:
    void paint_upright(const Upright& upright, Row& row, Range columns, double y) const {
        const double v_left = upright.v.at(columns.first, y);
        const double v_right = upright.v.at(columns.end, y);
        if (!(std::abs(v_left) < 1.5 * render::Texture::largest_side)) { // too far outside it for fixed point
            return;
        }
        const Stretch stretch =
            visible_stretch(upright.mips, std::min(v_left, v_right), std::max(v_left, v_right));
        columns = Boundary(upright.u + -stretch.low).keep(columns, y);
        columns = Boundary(upright.u * -1 + stretch.high).keep(columns, y);
        const Ramp u = ramp_from(upright.u, columns, y);
        // Rounding could undo the cut just made if the corners are astronomically far off.
        if (!columns.empty() && u.start >= stretch.low - 1 && u.start <= stretch.high + 1) {
            const Tone tone = shading_.at(static_cast<float>((v_left + v_right) / 2 / upright.height));
            canvas_.kernels.level(
                row, {columns, quad_.shade.blend, upright.mips, u, ramp_from(upright.v, columns, y), tone});
        }
    }

    /// Cuts off the ends of a run that cross only transparent texels, as most of a tree's shadow does. The
    /// extents of a much coarser level tell that quickly, with room to spare for the filter.
    Range trimmed(Range columns, double y, const render::MipChoice& mip) const {
        constexpr std::size_t levels_up = 3;
        constexpr int piece = 2 * cell_width;
        const auto levels = quad_.texture->levels();
        if (mip.level + levels_up >= levels.size()) {
            return columns;
        }
        const double scale = mip.scale / (1U << levels_up);
        const auto texel_at = [&](int x) {
            return glm::dvec2(mapping_.u.at(x, y), mapping_.v.at(x, y)) * (scale / mapping_.w.at(x, y));
        };
        const auto clear_between = [&](int left, int right) {
            const glm::dvec2 a = texel_at(left);
            const glm::dvec2 b = texel_at(right);
            const Stretch stretch =
                visible_stretch({&levels[mip.level + levels_up]}, std::min(a.y, b.y), std::max(a.y, b.y));
            return std::max(a.x, b.x) < stretch.low || std::min(a.x, b.x) > stretch.high;
        };
        while (!columns.empty() && clear_between(columns.first, columns.first + piece)) {
            columns.first += piece;
        }
        while (!columns.empty() && clear_between(columns.end - piece, columns.end)) {
            columns.end -= piece;
        }
        return columns;
    }

    void paint_run(Row& row, Range columns, double y) const {
        const auto levels = quad_.texture->levels();
        const Filter filter = choose_filter(mapping_.steps_at(columns.middle(), y), levels.size());
        if (filter.mip.level >= levels.size()) {
            return;
        }
        columns = trimmed(columns, y, filter.mip);
        if (columns.empty()) {
            return;
        }
        const float scale = filter.mip.scale;
        const Trace trace{ramp_from(mapping_.u * scale, columns, y),
                          ramp_from(mapping_.v * scale, columns, y), ramp_from(mapping_.w, columns, y)};
        canvas_.kernels.slanted(row, {.columns = columns,
                                      .blend = quad_.shade.blend,
                                      .mips = {&levels[filter.mip.level], filter.mip.coarser_share},
                                      .trace = trace,
                                      .tap_offset = filter.tap_offset * scale,
                                      .top = shading_.at(0),
                                      .bottom = shading_.at(1),
                                      .height = quad_.texture->size().height * scale});
    }

    const Quad& quad_;
    const Canvas& canvas_;
    Mapping mapping_;
    std::array<Boundary, 4> outline_;
    std::optional<Upright> upright_;
    render::Shading shading_;
};

} // namespace

Region reach(const Quad& quad, Region limit) {
    if (!drawable(quad.texture, quad.shade) || doubled_area(quad.corners) == 0) {
        return {};
    }
    return region_around(quad.corners, spread_of(quad), limit);
}

void paint(const Quad& quad, const Canvas& canvas) {
    const QuadPainter painter(quad, canvas);
    for (int y = canvas.region.rows.first; y < canvas.region.rows.end; ++y) {
        painter.paint_row(y);
    }
}

} // namespace sundrift::raster
