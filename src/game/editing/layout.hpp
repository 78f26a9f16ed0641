#pragma once

#include "sundrift/render/canvas.hpp"

#include <cmath>

namespace sundrift::game::editing {

inline constexpr float side_width = 336;

/// Where the editor's parts are on a canvas of some size.
struct Layout {
    explicit Layout(render::Point canvas_size = {1280, 720}) : size(canvas_size) {
        constexpr float bar_height = 52;
        constexpr float tray_height = 112;
        constexpr float view_height = side_width * 9 / 16;
        const float split = size.x - side_width;
        bar = {{0, 0}, {size.x, bar_height}};
        map = {{0, bar_height}, {split, size.y - tray_height}};
        tray = {{0, map.high.y}, {split, size.y}};
        view = {{split, bar_height}, {size.x, bar_height + view_height}};
        side = {{split, view.high.y}, size};
    }

    render::Point size;
    render::Box bar; ///< tools and commands
    render::Box map;
    render::Box tray; ///< the height profile, or the palette
    render::Box view; ///< the driver's
    render::Box side; ///< figures, settings and controls
};

inline render::Point middle_of(const render::Box& box) {
    return (box.low + box.high) / 2.0F;
}

inline render::Box grown(const render::Box& box, render::Point by) {
    return {box.low - by, box.high + by};
}

inline PixelRect rounded(const render::Box& box) {
    const auto whole = [](float value) { return static_cast<int>(std::lround(value)); };
    return {whole(box.low.x), whole(box.low.y), whole(box.high.x) - whole(box.low.x),
            whole(box.high.y) - whole(box.low.y)};
}

} // namespace sundrift::game::editing
