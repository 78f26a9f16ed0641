#pragma once

#include "slice.hpp"
#include "sundrift/render/seen_things.hpp"

// Lights: their glare, what they throw on the ground, and their images in a wet road.
namespace sundrift::render {

/// Pools, beams and glints have faded out by this far along the road.
inline constexpr double lamplight_range = 220;

// Each of these is for a prop that has a lamp.
void paint_halo(const FrameContext& frame, const SeenProp& seen);
/// How far towards the camera its pool reaches.
double pool_lead(const SeenProp& seen);
void paint_pool(const FrameContext& frame, const SeenProp& seen);
void add_glint(const FrameContext& frame, const SeenProp& seen, std::vector<Glint>& glints);

/// For any other light, at a place right of the road's centre and above it.
void add_glint(const FrameContext& frame, const Sighting& sighting, Vec2 place, Colour colour,
               std::vector<Glint>& glints);

/// The light of a car's headlamps on the road ahead of it.
void paint_beam(const FrameContext& frame, const SeenCar& seen);
/// Those of a car's tail lamps.
void add_glints(const FrameContext& frame, const SeenCar& seen, std::vector<Glint>& glints);

/// The part of each glint that lies on one slice of the road, so hills and cars hide it as they do the road.
void paint_glints(const Slice& slice, std::span<const Glint> glints);

} // namespace sundrift::render
