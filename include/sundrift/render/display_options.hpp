#pragma once

#include "sundrift/core/image.hpp"

#include <optional>

namespace sundrift::render {

/// How frames reach the screen.
struct DisplayOptions {
    bool fullscreen = false;
    bool vsync = true;
    std::optional<int> frame_cap;       ///< frames a second; empty for the display's own rate
    std::optional<double> render_scale; ///< 0.5..1 of the window's pixels; empty to hold the frame rate
    PixelSize window_size{1280, 720};   ///< when not fullscreen, in the desktop's units

    bool operator==(const DisplayOptions&) const = default;
};

} // namespace sundrift::render
