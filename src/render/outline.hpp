#pragma once

#include "sundrift/render/draw_list.hpp"

#include <glm/common.hpp>

#include <array>
#include <cmath>

// Four-cornered shapes on the screen.
namespace sundrift::render {

/// A box's corners, clockwise from the top left.
inline std::array<Point, 4> box_corners(const Box& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

/// The corners of a box that is given about `pivot`, turned clockwise and then narrowed to `squash`.
inline std::array<Point, 4> turned_corners(const Box& box, Point pivot, double angle, float squash = 1) {
    const auto cosine = static_cast<float>(std::cos(angle));
    const auto sine = static_cast<float>(std::sin(angle));
    std::array<Point, 4> corners = box_corners(box);
    for (Point& corner : corners) {
        corner = pivot +
                 Point{(corner.x * cosine - corner.y * sine) * squash, corner.x * sine + corner.y * cosine};
    }
    return corners;
}

inline Box bounds_of(const std::array<Point, 4>& corners) {
    Box box{corners[0], corners[0]};
    for (const Point& corner : corners) {
        box = {glm::min(box.low, corner), glm::max(box.high, corner)};
    }
    return box;
}

/// Its first two corners take one colour, and its last two the other.
inline Polygon two_tone(const std::array<Point, 4>& corners, Colour first, Colour last,
                        SmoothEdges smooth = SmoothEdges::all) {
    return {{{{corners[0], first}, {corners[1], first}, {corners[2], last}, {corners[3], last}}}, smooth};
}

} // namespace sundrift::render
