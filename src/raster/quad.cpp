#include "mip_choice.hpp"
#include "plane.hpp"
#include "shading.hpp"
#include "shapes.hpp"
#include "stretch.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <optional>

namespace sundrift::raster {

namespace {

using render::Quad;

/// A sample may be this many times wider than a pixel's shorter side before a second is worth taking.
constexpr float tolerable_blur = 1.4F;
/// And a pixel may be this many times longer than its one sample.
constexpr float tolerable_gap = 1.25F;
/// How far, in pixels, filtering may spread a shrunken picture past its outline.
constexpr double outline_spread = 1.5;
/// Where depth changes along a row, the filter is chosen afresh after this many pixels.
constexpr int filter_run = 64;
/// The change of depth across a run, as a share, from which that is worth doing.
constexpr double notable_recession = 0.01;

glm::dvec2 texture_size(const Quad& quad) {
    return {quad.texture->size().width, quad.texture->size().height};
}

Plane plane_from(const glm::dvec3& terms) {
    return {terms.x, terms.y, terms.z};
}

/// From the screen to texels. In homogeneous coordinates the cross product gives both the line through two
/// points and the point where two lines meet, so no case is special: parallel sides meet at infinity.
Mapping map_texels(const Quad& quad) {
    const auto corner = [&quad](std::size_t index) { return glm::dvec3(quad.corners[index], 1.0); };
    const glm::dvec3 top = glm::cross(corner(0), corner(1));
    const glm::dvec3 right = glm::cross(corner(1), corner(2));
    const glm::dvec3 bottom = glm::cross(corner(2), corner(3));
    const glm::dvec3 left = glm::cross(corner(3), corner(0));
    const glm::dvec3 horizon = glm::cross(glm::cross(top, bottom), glm::cross(left, right));

    // Shares across and down: 0 on the left and top sides, 1 at the opposite corner, where w is 1 too.
    const auto through_far_corner = [far = corner(2)](const glm::dvec3& line) {
        return plane_from(line / glm::dot(line, far));
    };
    const Plane w = through_far_corner(horizon);
    const glm::dvec2 low = glm::dvec2(quad.part.low) * texture_size(quad);
    const glm::dvec2 extent = glm::dvec2(quad.part.high) * texture_size(quad) - low;
    return {through_far_corner(left) * extent.x + w * low.x, through_far_corner(top) * extent.y + w * low.y,
            w};
}

/// A side that cuts through the picture is hard, so that parts can be laid edge to edge. Any other fades out
/// as a sprite does, and is drawn in to where the picture begins.
std::array<Boundary, 4> outline_of(const Quad& quad, const Mapping& mapping) {
    const PixelRect visible = quad.texture->visible();
    const std::array<Plane, 4> picture{mapping.v - mapping.w * (visible.y - 0.5),
                                       mapping.w * (visible.x + visible.width + 0.5) - mapping.u,
                                       mapping.w * (visible.y + visible.height + 0.5) - mapping.v,
                                       mapping.u - mapping.w * (visible.x - 0.5)};
    const render::Box part = quad.part;
    const std::array<bool, 4> whole{part.low.y == 0 && part.high.y > 0, part.high.x == 1 && part.low.x < 1,
                                    part.high.y == 1 && part.low.y < 1, part.low.x == 0 && part.high.x > 0};
    const double winding = doubled_area(quad.corners) > 0 ? 1 : -1;

    std::array<Boundary, 4> outline;
    for (std::size_t side = 0; side < outline.size(); ++side) {
        const Plane& soft = picture[side];
        outline[side] =
            Boundary(whole[side] ? soft + outline_spread * (std::abs(soft.per_x) + std::abs(soft.per_y))
                                 : edge_plane(quad.corners[side], quad.corners[(side + 1) % 4]) * winding);
    }
    return outline;
}

struct Filter {
    MipChoice mip;
    glm::vec2 tap_offset{0.0F}; ///< in full-size texels; see `SlantedSpan`
};

/// The mip level suits the pixel's longer side, as a sprite's does, unless that would blur the shorter one.
/// Then it suits half the longer side, and two samples are taken along it.
Filter choose_filter(const Mapping::Steps& steps, std::size_t level_count) {
    const float across = glm::length(steps.across);
    const float down = glm::length(steps.down);
    const float longer = std::max(across, down);
    const float tap_size =
        std::max(std::min(std::max(std::min(across, down) * tolerable_blur, longer / 2), longer), 1.0F);

    Filter filter{choose_mip(tap_size, level_count)};
    if (longer > tap_size * tolerable_gap) {
        filter.tap_offset = (across > down ? steps.across : steps.down) * ((1 - tap_size / longer) / 2);
    }
    return filter;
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
    Range trimmed(Range columns, double y, const MipChoice& mip) const {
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
    Shading shading_;
};

} // namespace

Region reach(const Quad& quad, Region limit) {
    if (!drawable(quad.texture, quad.shade) || doubled_area(quad.corners) == 0) {
        return {};
    }
    // Half a texel of an enlarged picture spreads past its outline too.
    const auto [a, b, c, d] = quad.corners;
    const glm::dvec2 texels = glm::abs(glm::dvec2(quad.part.high - quad.part.low)) * texture_size(quad);
    const glm::dvec2 across = glm::max(glm::abs(b - a), glm::abs(c - d));
    const glm::dvec2 down = glm::max(glm::abs(d - a), glm::abs(c - b));
    return region_around(quad.corners, (across / texels.x + down / texels.y) / 2.0 + outline_spread, limit);
}

void paint(const Quad& quad, const Canvas& canvas) {
    const QuadPainter painter(quad, canvas);
    for (int y = canvas.region.rows.first; y < canvas.region.rows.end; ++y) {
        painter.paint_row(y);
    }
}

} // namespace sundrift::raster
