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

/// Keeps the part of `runs` that is within a quad. A soft side is drawn in to where the picture begins.
void keep_within(Runs& runs, const Quad& quad, const Mapping& mapping, int top) {
    const PixelRect visible = quad.texture->visible();
    const std::array<Plane, 4> picture{mapping.v - mapping.w * (visible.y - 0.5),
                                       mapping.w * (visible.x + visible.width + 0.5) - mapping.u,
                                       mapping.w * (visible.y + visible.height + 0.5) - mapping.v,
                                       mapping.u - mapping.w * (visible.x - 0.5)};
    const std::array<bool, 4> whole = soft_sides(quad);
    const double winding = doubled_area(quad.corners) > 0 ? 1 : -1;

    for (std::size_t side = 0; side < picture.size(); ++side) {
        const Plane& soft = picture[side];
        runs.keep(whole[side] ? soft + render::outline_spread * (std::abs(soft.per_x) + std::abs(soft.per_y))
                              : edge_plane(quad.corners[side], quad.corners[(side + 1) % 4]) * winding,
                  top);
    }
}

/// A quad with no perspective, that leans little and is not squashed: a car. Its rows can be sampled as a
/// sprite's are, which is much quicker.
struct Upright {
    Mips mips;
    Plane u; ///< in texels of the finer level
    Plane v;
    double height = 0; ///< of the texture, in the same texels

    double shear() const { return u.per_y / v.per_y; }
    /// The step of u along one row of texels.
    double step() const { return u.per_x - shear() * v.per_x; }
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
    if (std::abs(upright.step()) < largest_step && std::abs(upright.v.per_y) < largest_step &&
        std::abs(upright.shear()) <= TiltedPatch::largest_shear &&
        std::abs(upright.v.per_x) <= TiltedPatch::largest_tilt) {
        return upright;
    }
    return std::nullopt;
}

void paint_upright(const Quad& quad, const Upright& upright, Runs& runs, Patch patch, Easel& easel) {
    const int top = easel.band.top();
    const auto v_at = [&](int x, int row) { return upright.v.at(x, top + row + pixel_centre); };
    const auto [highest, lowest] = std::minmax(
        {v_at(patch.columns.first, patch.rows.first()), v_at(patch.columns.end, patch.rows.first()),
         v_at(patch.columns.first, patch.rows.last()), v_at(patch.columns.end, patch.rows.last())});
    const Stretch stretch = visible_stretch(upright.mips, highest, lowest);
    const double lean = 2 * std::abs(upright.shear()); // the filter leans too
    runs.keep(upright.u + (lean - stretch.low), top);
    runs.keep(upright.u * -1 + (lean + stretch.high), top);
    patch = runs.hull(patch);
    const Slope v = slope_of(upright.v, patch.columns, top);
    const Ramp u{slope_of(upright.u, patch.columns, top).across.start, static_cast<float>(upright.step())};
    const double middle = (quad.corners[0].x + quad.corners[2].x) / 2;
    const auto toned_v = static_cast<float>(upright.v.at(middle, top + pixel_centre));
    if (!patch.empty() && std::abs(u.start) + std::abs(v.across.start) < furthest_texel) {
        easel.kernels.tilted(easel.band, {patch, runs, toning_of(quad.shade, upright.height), upright.mips, u,
                                          static_cast<float>(upright.shear()), v, toned_v});
    }
}

/// Paints a quad in perspective, with a filter chosen for each row.
class SlantedPainter {
public:
    SlantedPainter(const Quad& quad, const Mapping& mapping, const Runs& runs, Easel& easel)
        : levels_(quad.texture->levels()), mapping_(mapping), runs_(runs), easel_(easel) {
        for (const render::Point corner : quad.corners) {
            nearest_ = std::max(nearest_, mapping.w.at(corner.x, corner.y));
        }
        easel.slanted.toning = toning_of(quad.shade, quad.texture->size().height);
    }

    void paint(Patch patch) const {
        if (!recedes()) {
            paint_piece(patch.rows, patch.columns);
            return;
        }
        for (int x = patch.columns.first / filter_run * filter_run; x < patch.columns.end; x += filter_run) {
            const Patch piece = easel_.band.showing({patch.columns.within({x, x + filter_run}), patch.rows});
            paint_piece(piece.rows, piece.columns);
        }
    }

private:
    double centre_of(int row) const { return easel_.band.top() + row + pixel_centre; }

    /// Whether depth changes notably along the rows at the quad's nearest side.
    bool recedes() const { return !(std::abs(mapping_.w.per_x) * filter_run < nearest_ * notable_recession); }

    void paint_piece(RowSet rows, Range limit) const {
        SlantedPatch& slanted = easel_.slanted;
        slanted.patch = {{limit.end, limit.first}, {}};
        for (const int row : rows) {
            const Range columns = trace(slanted.rows[row], runs_.columns(row, limit), centre_of(row));
            if (!columns.empty()) {
                slanted.runs.left[row] = static_cast<float>(columns.first);
                slanted.runs.right[row] = static_cast<float>(columns.end);
                slanted.patch.columns = {std::min(slanted.patch.columns.first, columns.first),
                                         std::max(slanted.patch.columns.end, columns.end)};
                slanted.patch.rows.add(row);
            }
        }
        if (!slanted.patch.empty()) {
            easel_.kernels.slanted(easel_.band, slanted);
        }
    }

    /// Sets `row`, and gives those of `columns` that are worth painting.
    Range trace(SlantedRow& row, Range columns, double y) const {
        if (columns.empty()) {
            return {};
        }
        const Filter filter = choose_filter(mapping_.steps_at(columns.middle(), y), levels_.size());
        if (filter.mip.level >= levels_.size()) {
            return {};
        }
        columns = trimmed(columns, y, filter.mip);
        const auto ramp = [&](const Plane& plane, double scale) {
            return Ramp{static_cast<float>(plane.at(columns.first + pixel_centre, y) * scale),
                        static_cast<float>(plane.per_x * scale)};
        };
        const float scale = filter.mip.scale;
        row = {
            .mips = {&levels_[filter.mip.level], filter.mip.coarser_share},
            .scale = scale,
            .trace = {columns.first, ramp(mapping_.u, scale), ramp(mapping_.v, scale), ramp(mapping_.w, 1)},
            .tap_offset = filter.tap_offset * scale};
        return columns;
    }

    /// Cuts off the ends of a run that cross only transparent texels, as most of a tree's shadow does. The
    /// extents of a much coarser level tell that quickly, with room to spare for the filter.
    Range trimmed(Range columns, double y, const render::MipChoice& mip) const {
        constexpr std::size_t levels_up = 3;
        constexpr int piece = 2 * Band::widest_tile;
        if (mip.level + levels_up >= levels_.size()) {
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
                visible_stretch({&levels_[mip.level + levels_up]}, std::min(a.y, b.y), std::max(a.y, b.y));
            return std::max(a.x, b.x) < stretch.low || std::min(a.x, b.x) > stretch.high;
        };
        const auto wide = [&] { return columns.end - columns.first > piece; };
        while (wide() && clear_between(columns.first, columns.first + piece)) {
            columns.first += piece;
        }
        while (wide() && clear_between(columns.end - piece, columns.end)) {
            columns.end -= piece;
        }
        return columns;
    }

    std::span<const render::Texture::Level> levels_;
    const Mapping& mapping_;
    const Runs& runs_;
    Easel& easel_;
    double nearest_ = 0; ///< the greatest w
};

} // namespace

Region reach(const Quad& quad, Region limit) {
    if (!drawable(quad.texture, quad.shade) || doubled_area(quad.corners) == 0) {
        return {};
    }
    return region_around(quad.corners, spread_of(quad), limit);
}

void paint(const Quad& quad, Patch patch, Easel& easel) {
    const Mapping mapping = map_texels(quad);
    Runs runs;
    runs.reset(patch.columns);
    keep_within(runs, quad, mapping, easel.band.top());
    const Patch shown = easel.band.showing(runs.hull(patch));
    if (shown.empty()) {
        return;
    }
    if (const std::optional<Upright> upright = as_upright(quad, mapping)) {
        paint_upright(quad, *upright, runs, shown, easel);
    } else {
        SlantedPainter(quad, mapping, runs, easel).paint(shown);
    }
}

} // namespace sundrift::raster
