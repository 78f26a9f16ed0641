#pragma once

#include "region.hpp"

#include <glm/vec2.hpp>

namespace sundrift::raster {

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
inline double doubled_area(const std::array<render::Point, 4>& corners) {
    const glm::dvec2 first = glm::dvec2(corners[2]) - glm::dvec2(corners[0]);
    const glm::dvec2 second = glm::dvec2(corners[3]) - glm::dvec2(corners[1]);
    return first.x * second.y - first.y * second.x;
}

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

} // namespace sundrift::raster
