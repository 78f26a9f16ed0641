#pragma once

#include "sundrift/render/canvas.hpp"
#include "sundrift/track/side.hpp"

#include <span>

namespace sundrift::render {

/// Of the boards over a fork, and of the HUD that repeats them.
inline constexpr track::Sided<Colour> way_colours{rgb(0x1858d8), rgb(0xe02860)};

/// How far a car has come through a pyramid of stages.
struct TourProgress {
    int stages = 1; ///< from the start to a goal
    std::span<const track::Side> forks_taken;
    float share = 0; ///< of the present stage that is behind it; from -1 to 0 on the way out of a fork
};

/// Draws the pyramid from left to right, with left turns going up, and the way taken so far.
void draw_route_map(const Canvas& canvas, const TourProgress& progress, Colour car, Colour accent);

/// Names the two stages beyond a fork, and marks the one that the car is heading for.
void draw_fork_choice(const Canvas& canvas, const track::Sided<std::string_view>& names, track::Side heading,
                      float opacity);

} // namespace sundrift::render
