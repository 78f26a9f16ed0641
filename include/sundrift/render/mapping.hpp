#pragma once

#include "sundrift/render/draw_list.hpp"
#include "sundrift/render/texture.hpp"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>

// How a drawing command lays its texture on the screen. Both back ends follow these rules.
namespace sundrift::render {

/// A quantity that changes evenly across the screen. As a boundary, it keeps the side where it is positive.
struct Plane {
    double per_x = 0;
    double per_y = 0;
    double at_origin = 0;

    double at(double x, double y) const { return per_x * x + per_y * y + at_origin; }

    Plane operator+(double amount) const { return {per_x, per_y, at_origin + amount}; }
    Plane operator*(double factor) const { return {per_x * factor, per_y * factor, at_origin * factor}; }
    Plane operator+(const Plane& other) const {
        return {per_x + other.per_x, per_y + other.per_y, at_origin + other.at_origin};
    }
    Plane operator-(const Plane& other) const {
        return {per_x - other.per_x, per_y - other.per_y, at_origin - other.at_origin};
    }
};

/// Zero along the line, and positive on the inner side of a shape that runs clockwise on the screen. Swapping
/// the ends negates it exactly, so two shapes that share an edge agree on every pixel of it.
inline Plane edge_plane(glm::dvec2 from, glm::dvec2 to) {
    return {from.y - to.y, to.x - from.x, from.x * to.y - to.x * from.y};
}

/// Twice the area; negative if the corners run anticlockwise on the screen.
inline double doubled_area(const std::array<Point, 4>& corners) {
    const glm::dvec2 first = glm::dvec2(corners[2]) - glm::dvec2(corners[0]);
    const glm::dvec2 second = glm::dvec2(corners[3]) - glm::dvec2(corners[1]);
    return first.x * second.y - first.y * second.x;
}

inline std::array<Point, 4> points_of(const Polygon& polygon) {
    return {polygon.corners[0].at, polygon.corners[1].at, polygon.corners[2].at, polygon.corners[3].at};
}

/// A smooth edge that is nearly level fades over many columns. Where a hard edge ends it, the next slice of
/// the road carries it on, so the fade may run this many pixels past the polygon's corners.
inline constexpr float longest_overhang = 32;

/// How far past its corners a polygon can show, in pixels.
inline Point spread_of(const Polygon& polygon) {
    constexpr float half_pixel = 0.5F;
    if (polygon.smooth == SmoothEdges::none) {
        return {half_pixel, 0};
    }
    const auto [a, b, c, d] = points_of(polygon);
    const bool level_hard_ends = polygon.smooth == SmoothEdges::second_and_fourth && a.y == b.y && c.y == d.y;
    return {polygon.smooth == SmoothEdges::all ? 1 : longest_overhang, level_hard_ends ? 0 : half_pixel};
}

/// How far, in pixels, filtering may spread a shrunken picture past a quad's outline.
inline constexpr float outline_spread = 1.5F;

/// Texture coordinates in perspective: at any point of the screen they are `(u, v) / w`.
struct Mapping {
    Plane u;
    Plane v;
    Plane w;

    /// How far the texture coordinates move for one pixel.
    struct Steps {
        glm::vec2 across;
        glm::vec2 down;
    };

    Steps steps_at(double x, double y) const {
        const double depth = 1 / w.at(x, y);
        const glm::dvec2 uv = glm::dvec2(u.at(x, y), v.at(x, y)) * depth;
        return {(glm::dvec2(u.per_x, v.per_x) - uv * w.per_x) * depth,
                (glm::dvec2(u.per_y, v.per_y) - uv * w.per_y) * depth};
    }
};

inline glm::dvec2 texels_of(const Texture& texture) {
    return {texture.size().width, texture.size().height};
}

/// From the screen to texels. In homogeneous coordinates the cross product gives both the line through two
/// points and the point where two lines meet, so no case is special: parallel sides meet at infinity.
inline Mapping map_texels(const Quad& quad) {
    const auto corner = [&quad](std::size_t index) { return glm::dvec3(quad.corners[index], 1.0); };
    const glm::dvec3 top = glm::cross(corner(0), corner(1));
    const glm::dvec3 right = glm::cross(corner(1), corner(2));
    const glm::dvec3 bottom = glm::cross(corner(2), corner(3));
    const glm::dvec3 left = glm::cross(corner(3), corner(0));
    const glm::dvec3 horizon = glm::cross(glm::cross(top, bottom), glm::cross(left, right));

    // Shares across and down: 0 on the left and top sides, 1 at the opposite corner, where w is 1 too.
    const auto through_far_corner = [far = corner(2)](const glm::dvec3& line) {
        return Plane{line.x, line.y, line.z} * (1 / glm::dot(line, far));
    };
    const Plane w = through_far_corner(horizon);
    const glm::dvec2 low = glm::dvec2(quad.part.low) * texels_of(*quad.texture);
    const glm::dvec2 extent = glm::dvec2(quad.part.high) * texels_of(*quad.texture) - low;
    return {through_far_corner(left) * extent.x + w * low.x, through_far_corner(top) * extent.y + w * low.y,
            w};
}

/// For the top, right, bottom and left sides: whether it is the picture's own edge, which fades out as a
/// sprite's does. A side that cuts through the picture is hard, so that parts can be laid edge to edge.
inline std::array<bool, 4> soft_sides(const Quad& quad) {
    const Box part = quad.part;
    return {part.low.y == 0 && part.high.y > 0, part.high.x == 1 && part.low.x < 1,
            part.high.y == 1 && part.low.y < 1, part.low.x == 0 && part.high.x > 0};
}

/// How far past its corners a quad can show: half a texel of an enlarged picture spreads too.
inline glm::dvec2 spread_of(const Quad& quad) {
    const auto [a, b, c, d] = quad.corners;
    const glm::dvec2 texels = glm::abs(glm::dvec2(quad.part.high - quad.part.low)) * texels_of(*quad.texture);
    const glm::dvec2 across = glm::max(glm::abs(b - a), glm::abs(c - d));
    const glm::dvec2 down = glm::max(glm::abs(d - a), glm::abs(c - b));
    return (across / texels.x + down / texels.y) / 2.0 + double{outline_spread};
}

/// From the screen to repeats of the grain. The larger half of the polygon settles it for all.
inline Mapping map_grain(const Polygon& polygon) {
    const std::array<Point, 4> points = points_of(polygon);
    const Plane diagonal = edge_plane(points[2], points[0]);
    const auto height = [&](std::size_t corner) { return diagonal.at(points[corner].x, points[corner].y); };
    const std::size_t apex = std::abs(height(1)) >= std::abs(height(3)) ? 1 : 3;
    const double per_area = 1 / height(apex);
    const std::array<std::size_t, 3> corners{0, apex, 2};
    const std::array<Plane, 3> weights{edge_plane(points[apex], points[2]), diagonal,
                                       edge_plane(points[0], points[apex])};
    Mapping mapping;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Plane w = weights[index] * (per_area * polygon.grain.nearness[corners[index]]);
        const glm::dvec2 uv = glm::dvec2(polygon.grain.uv[corners[index]]);
        mapping = {mapping.u + w * uv.x, mapping.v + w * uv.y, mapping.w + w};
    }
    return mapping;
}

} // namespace sundrift::render
