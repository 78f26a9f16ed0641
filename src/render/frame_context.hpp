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

inline Box bounds_of(const std::array<Point, 4>& corners) {
    Box box{corners[0], corners[0]};
    for (const Point& corner : corners) {
        box = {glm::min(box.low, corner), glm::max(box.high, corner)};
    }
    return box;
}

} // namespace sundrift::render
