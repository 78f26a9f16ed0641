#include "cars/markings.hpp"

#include "cars/materials.hpp"
#include "mesh/mesh.hpp"
#include "sundrift/core/ramps.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace sundrift::bake {
namespace {

// Widths, m.
constexpr float seam_width = 0.011F;
constexpr float bevel_width = 0.022F;
constexpr float bezel_width = 0.016F;
constexpr float gasket_width = 0.008F;

struct LensColours {
    Rgb deep;
    Rgb bright;
};

LensColours colours_of(Lens lens) {
    if (lens == Lens::brake) {
        return {hex(0x70040e), hex(0xf02c24)};
    }
    return lens == Lens::indicator ? LensColours{hex(0xc85408), hex(0xffac30)}
                                   : LensColours{hex(0x8c92a4), hex(0xecf0f8)};
}

} // namespace

glm::vec2 from_behind(const glm::vec3& position) {
    return {std::abs(position.x), position.y};
}

glm::vec2 from_side(const glm::vec3& position) {
    return {position.z, position.y};
}

glm::vec2 from_above(const glm::vec3& position) {
    return {std::abs(position.x), position.z};
}

bool in_stripe(float position, float pitch, float share) {
    return glm::fract(position / pitch) < share;
}

void draw_seam(SurfacePoint& point, float distance) {
    if (std::abs(distance) < seam_width / 2) {
        point.material = {.colour = point.material.colour * 0.35F, .paint = point.material.paint * 0.3F};
    }
}

void draw_slats(SurfacePoint& point, float distance, float across, float pitch) {
    if (distance < 0) {
        const bool on_slat = distance < -gasket_width && in_stripe(across, pitch, 0.38F);
        point.material = on_slat ? Material{hex(0x3a3c4a), 0.3F} : stuff::soot;
    }
}

void draw_tail_grille(SurfacePoint& point, const Patch& patch) {
    constexpr float probe = 0.002F;
    constexpr float slat_pitch = 0.036F;
    const glm::vec2 at = from_behind(point.position);
    const float distance = patch.distance(at);
    if (distance > 0 && distance < bevel_width) {
        const glm::vec3 outward{(patch.distance(at + glm::vec2{probe, 0}) - distance) *
                                    sign_of(point.position.x),
                                patch.distance(at + glm::vec2{0, probe}) - distance, 0};
        point.normal -= unit(outward) * (1.1F * (1 - distance / bevel_width));
    }
    draw_slats(point, distance, at.y, slat_pitch);
    if (distance < 0) {
        point.material.colour *= 0.75F;
    }
}

void draw_bezel(SurfacePoint& point, float distance) {
    if (distance > 0 && distance < bezel_width) {
        point.material = {hex(0xdce2ee), 0.9F, 0.3F};
    }
}

void draw_lamp(SurfacePoint& point, const Patch& patch, Lens lens) {
    constexpr float rib_pitch = 0.024F;
    const glm::vec2 at = from_behind(point.position);
    const float distance = patch.distance(at);
    if (distance > gasket_width) {
        return;
    }
    if (distance > 0) {
        point.material = stuff::soot;
        return;
    }
    const float half_height = std::min(patch.half_size.x, patch.half_size.y);
    const float ring_depth = std::min(half_height, 0.018F);
    const float ring = smooth_ramp(1.1F * ring_depth, 0.2F * ring_depth, std::abs(distance + ring_depth));
    const float bulb = 0.6F * smooth_ramp(-0.55F * half_height, -half_height, distance);
    const float ribs = in_stripe(at.x, rib_pitch, 0.5F) ? 0.12F : 0;
    const float brightness = std::max(ring, bulb + ribs);
    const LensColours colours = colours_of(lens);
    point.material = {glm::mix(colours.deep, colours.bright, brightness), 0.6F, 0.85F};

    const float height = (at.y - patch.centre.y) / patch.half_size.y;
    const float gleam = smooth_ramp(0.22F, 0.1F, std::abs(height - 0.66F)) * ring;
    point.material.colour += hex(0xffd8c0) * (0.36F * gleam);
    if (lens == Lens::brake) {
        point.material.glow = glm::mix(hex(0xff1008), hex(0xff5c3c), brightness * brightness);
    }
}

void draw_headlamp(SurfacePoint& point, const Patch& lamp) {
    const float distance = lamp.distance(from_behind(point.position));
    if (distance < 0) {
        const float bulb = smooth_ramp(-0.1F, -0.7F, distance / lamp.half_size.y);
        point.material = {glm::mix(hex(0x90b0d4), hex(0xfffce8), bulb), 0.8F, 0.85F};
    } else if (distance < gasket_width) {
        point.material = stuff::soot;
    }
}

Decal face(const Patch& lamp, const Patch& grille) {
    return [=](SurfacePoint& point) {
        constexpr float slat_pitch = 0.04F;
        draw_slats(point, grille.distance(from_behind(point.position)), point.position.y, slat_pitch);
        draw_headlamp(point, lamp);
    };
}

void draw_band(SurfacePoint& point, float distance) {
    constexpr float edging = 0.018F;
    if (distance < edging) {
        point.material = distance < 0 ? stuff::ivory : stuff::carbon;
    }
}

void draw_roundel(SurfacePoint& point, glm::vec2 centre, float radius) {
    const glm::vec2 at = (from_side(point.position) - centre) / radius;
    const float from_loops = std::abs(disc({0, 0.27F}, 0.27F).distance({at.x, std::abs(at.y)}));
    draw_band(point, disc({}, 1).distance(at) * radius);
    if (from_loops < 0.09F) {
        point.material = stuff::carbon;
    }
}

void draw_door(SurfacePoint& point, const Patch& door, float handle_height) {
    constexpr float handle_inset = 0.2F;
    const glm::vec2 at = from_side(point.position);
    const Patch handle{{door.centre.x - door.half_size.x + handle_inset, handle_height}, {0.06F, 0.002F}};
    draw_seam(point, door.distance(at));
    draw_bezel(point, handle.distance(at));
}

} // namespace sundrift::bake
