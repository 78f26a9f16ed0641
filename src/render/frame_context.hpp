#pragma once

#include "air.hpp"
#include "outline.hpp"
#include "sundrift/core/ramps.hpp"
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

    /// How much deeper a place is than the car that the camera follows, or than just ahead of its bumper.
    double beyond_own_car(const Sighting& sighting) const {
        return sighting.depth() - std::max(eye_distance, chase_distance / 2);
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

/// Radians. No multiple of it comes round to another, so it spreads things evenly.
inline constexpr double golden_angle = 2.4;

inline double fraction_of(double number) {
    return number - std::floor(number);
}

/// 0 up to the spread's low end, and 1 from its high end.
inline float fade_in(const track::Spread& spread, double value) {
    return static_cast<float>(ramp(spread.low, spread.high, value));
}

} // namespace sundrift::render
