#pragma once

#include "sundrift/render/panels.hpp"

namespace sundrift::render {

/// Steering as a device gives it and as the car gets it. Each is in -1..1.
struct TiltReading {
    float raw = 0;
    float filtered = 0;
};

/// Two dials, raw beside filtered, with the response curve and a trace of the last moments. `history` ends
/// with the present, and `response` is the steering for evenly spaced tilts from none to full.
void draw_tilt_panel(const Canvas& canvas, std::span<const TiltReading> history,
                     std::span<const float> response, float top, Colour accent, Column column);

} // namespace sundrift::render
