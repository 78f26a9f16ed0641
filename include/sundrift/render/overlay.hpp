#pragma once

#include "sundrift/core/keyframes.hpp"
#include "sundrift/render/canvas.hpp"
#include "sundrift/render/road_projector.hpp"

#include <span>

// The debugging overlay, which shows how the computer drivers see the road.
namespace sundrift::render {

/// Draws a stretch's part of a driving line: the keyframes with their speeds, and the Lerp between them.
void draw_driving_line(const Canvas& canvas, const RoadProjector& projector, const Stretch& stretch,
                       const KeyframePath& path);

void draw_checkpoint_spheres(const Canvas& canvas, const RoadProjector& projector, const Stretch& stretch);

/// Draws a line from a car to the point that its driver steers for.
void draw_target(const Canvas& canvas, const RoadProjector& projector, const track::Position& car,
                 const track::Position& target, Colour colour);

struct FrameTime {
    float work = 0;     ///< s spent making the frame
    float interval = 0; ///< s since the frame before
};

inline constexpr std::size_t frames_in_graph = 120;

/// `frames` runs from the oldest to the newest, and has at most `frames_in_graph`.
void draw_frame_times(const Canvas& canvas, std::span<const FrameTime> frames);

} // namespace sundrift::render
