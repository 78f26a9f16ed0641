#pragma once

#include "frame_context.hpp"
#include "sundrift/render/seen_things.hpp"

#include <vector>

// Rockets, their trails, their pickups and their blasts.
namespace sundrift::render {

/// Adds those of a scene that are in view.
void find_rocketry(const RoadProjector& projector, const Scene& scene, std::vector<SeenRocketry>& found);

/// How far along the road it counts as being, when it is painted among the cars.
double ahead_of(const SeenRocketry& seen);

void paint_rocketry(const FrameContext& frame, const SeenRocketry& seen);

// One for each kind.
void paint_seen(const FrameContext& frame, const SeenTrail& trail);
void paint_seen(const FrameContext& frame, const SeenRocket& rocket);
void paint_seen(const FrameContext& frame, const SeenPickup& pickup);
void paint_seen(const FrameContext& frame, const SeenBlast& blast);

/// Pixels to the metre, for what shrinks less than it should beyond `true_size_range` metres.
float generous_scale(const Sighting& sighting, double true_size_range);

/// It fades in with the cars, and out again over the depths of `lens_fade`.
float presence_of(const Sighting& sighting, const track::Spread& lens_fade);

inline constexpr double rocket_height = 0.95;        // m above the road
inline constexpr double rocket_true_size_range = 30; // m; its trail's too
inline constexpr double trail_seconds = 1.5;

} // namespace sundrift::render
