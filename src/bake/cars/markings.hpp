#pragma once

#include "mesh/curves.hpp"
#include "mesh/material.hpp"

// What a car's decals draw with. A shape is a signed distance in metres, negative inside, so that shapes
// can be joined with `min`, crossed with `max` and outlined with `abs`.
namespace sundrift::bake {

/// A rounded box that may lean.
struct Patch {
    glm::vec2 centre{0.0F};
    glm::vec2 half_size{0.0F};
    float corner_radius = 0;
    float lean = 0; ///< how far its x moves for each unit of y

    float distance(glm::vec2 point) const {
        const glm::vec2 offset = point - centre;
        return rounded_box_distance({offset.x - lean * offset.y, offset.y}, half_size, corner_radius);
    }
};

constexpr Patch disc(glm::vec2 centre, float radius) {
    return {centre, {radius, radius}, radius};
}

/// (|x|, y): both halves of the tail at once.
glm::vec2 from_behind(const glm::vec3& position);
/// (z, y).
glm::vec2 from_side(const glm::vec3& position);
/// (|x|, z).
glm::vec2 from_above(const glm::vec3& position);

/// Whether `position` is in the first `share` of a stripe that repeats every `pitch`.
bool in_stripe(float position, float pitch, float share);

/// A shut line along the outline of a shape.
void draw_seam(SurfacePoint& point, float distance);
/// Dark slats, one every `pitch` of `across`.
void draw_slats(SurfacePoint& point, float distance, float across, float pitch);
/// A grille sunk into the tail, with the paint rolling in at its edge.
void draw_tail_grille(SurfacePoint& point, const Patch& patch);
/// A chrome band just outside a shape.
void draw_bezel(SurfacePoint& point, float distance);

enum class Lens { brake, indicator, reversing };

/// A lamp in the tail: a bright ring round a deeper, ribbed centre. Only a brake lamp glows.
void draw_lamp(SurfacePoint& point, const Patch& patch, Lens lens);

/// A headlamp: a bright lens in a dark rim.
void draw_headlamp(SurfacePoint& point, const Patch& lamp);

/// Headlamps and a grille, which are seen from ahead.
Decal face(const Patch& lamp, const Patch& grille);

/// An ivory band, edged in black so that it shows on any paint.
void draw_band(SurfacePoint& point, float distance);

/// A racing number on the flank. It is an 8, which reads the same in a mirror.
void draw_roundel(SurfacePoint& point, glm::vec2 centre, float radius);

/// A door's shut line and its handle, on the flank.
void draw_door(SurfacePoint& point, const Patch& door, float handle_height);

} // namespace sundrift::bake
