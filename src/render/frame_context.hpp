#pragma once

#include "air.hpp"
#include "sundrift/render/art.hpp"
#include "sundrift/render/road_projector.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::render {

/// What each of a scene's painters needs.
struct FrameContext {
    const Art& art;
    const RoadProjector& projector;
    Air air;
    double time;
    DrawList& list;
    double eye_distance = chase_distance; ///< behind the player's car
    ViewOptions options;

    /// The same frame in other air.
    FrameContext in(const Air& other) const {
        return {art, projector, other, time, list, eye_distance, options};
    }

    /// Lists one of the interface's round shapes, stretched to its radii in pixels.
    void blob(const Picture& shape, Point centre, Point radii, const Shade& shade) const {
        const Box unit = shape.box({0, 0}, 1);
        list.emplace_back(
            Sprite{&shape.texture, {centre + unit.low * radii, centre + unit.high * radii}, shade});
    }
    void blob(const Picture& shape, Point centre, float radius, const Shade& shade) const {
        blob(shape, centre, Point{radius}, shade);
    }

    Box view() const {
        const PixelRect& rect = projector.view();
        return {{rect.x, rect.y}, {rect.x + rect.width, rect.y + rect.height}};
    }

    /// Calls `paint`, which stays within `box`, so that nothing of it shows below a crest.
    template <class Paint>
    void behind(const Crest& crest, const Box& box, Paint paint) const {
        const float row = crest.clip_row(box);
        if (box.low.y >= row || !shows(box)) {
            return;
        }
        if (box.high.y <= row) {
            paint();
            return;
        }
        PixelRect above = projector.view();
        above.height = static_cast<int>(
            std::clamp(std::round(row) - view().low.y, 0.0F, static_cast<float>(above.height)));
        list.emplace_back(Scissor{above});
        paint();
        list.emplace_back(Scissor{projector.view()});
    }

    bool shows(const Box& box) const {
        const Box bounds = view();
        return box.high.x > bounds.low.x && box.low.x < bounds.high.x && box.high.y > bounds.low.y &&
               box.low.y < bounds.high.y;
    }
};

inline double fraction_of(double number) {
    return number - std::floor(number);
}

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

} // namespace sundrift::render
