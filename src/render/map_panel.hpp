#pragma once

#include "sundrift/render/canvas.hpp"

// The corner of the HUD that shows where the race is, whichever map it holds.
namespace sundrift::render {

inline constexpr PixelRect map_area{14, 18, 162, 78}; ///< within the panel, in layout units

/// Gives the panel's top left.
inline Point draw_map_panel(const Canvas& canvas, std::string_view title, Colour accent) {
    constexpr Point from_corner{34, 22}; // its bottom left, from the view's
    constexpr Point size{190, 108};
    const Point origin{from_corner.x, canvas.height() - from_corner.y - size.y};
    canvas.plate({origin, origin + size}, palette::panel);
    canvas.tag(title, origin + Point{14, -10}, Align::left, accent);
    return origin;
}

inline void draw_marker(const Canvas& canvas, Point at, float radius, Colour colour) {
    canvas.disc(at, radius + 1.6F, white);
    canvas.disc(at, radius, colour);
}

} // namespace sundrift::render
