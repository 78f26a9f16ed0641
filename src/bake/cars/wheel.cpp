#include "cars/wheel.hpp"

#include "cars/markings.hpp"
#include "cars/materials.hpp"
#include "mesh/curves.hpp"
#include "mesh/shapes.hpp"
#include "sundrift/core/ramps.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace sundrift::bake {
namespace {

constexpr int sides = 40;
constexpr Material rubber{.colour = hex(0x30303c), .gloss = 0.35F, .emission = 0.22F};
constexpr Material polished{.colour = hex(0xe6eaf2), .gloss = 0.9F, .emission = 0.25F};

Mesh tyre(float radius, float half_width, float rim_radius) {
    const std::vector<glm::vec3> section{
        {-half_width * 0.94F, rim_radius, 0},     {-half_width, radius * 0.88F, 0},
        {-half_width * 0.82F, radius * 0.98F, 0}, {0, radius, 0},
        {half_width * 0.82F, radius * 0.98F, 0},  {half_width, radius * 0.88F, 0},
        {half_width * 0.94F, rim_radius, 0}};
    const auto surface = [&](float u, float v) {
        const glm::vec3 point = along_curve(section, v);
        return glm::vec3{point.x, point.y * std::cos(u * full_turn), point.y * std::sin(u * full_turn)};
    };
    // Only grooves that run round the tyre are drawn: the others would be a blur on a moving car.
    const auto grooves = [half_width](SurfacePoint& point) {
        const float across = std::abs(point.position.x) / half_width;
        if (std::abs(across - 0.18F) < 0.04F || std::abs(across - 0.55F) < 0.04F) {
            point.material = stuff::soot;
        }
    };
    return grid({sides, 18}, surface, rubber).decorate(grooves);
}

struct Spokes {
    int count = 5;
    float spread = 0;     ///< of each pair, m at the rim
    float half_width = 0; ///< m
    Rgb colour{1.0F};
};

/// Spokes over a brake disc. Each trails a smear, so that a still picture reads as a turning wheel.
Decal spoke_pattern(Spokes spokes, float rim_radius) {
    return [=](SurfacePoint& point) {
        const float radius = std::hypot(point.position.y, point.position.z);
        const float sector = full_turn / static_cast<float>(spokes.count);
        const float angle = std::remainder(std::atan2(point.position.z, point.position.y), sector);
        const float from_spoke = std::abs(std::abs(angle) * radius - spokes.spread * radius / rim_radius);
        const float spoke = smooth_ramp(spokes.half_width * 1.5F, spokes.half_width * 0.7F, from_spoke);
        const float smear = 0.34F * ramp(0.0F, sector, angle > 0 ? angle : angle + sector);
        const float boss = smooth_ramp(0.3F * rim_radius, 0.26F * rim_radius, radius);
        const Rgb brake = radius < 0.74F * rim_radius ? hex(0x383a46) : hex(0x0c0b11);
        const float metal = std::max({spoke, smear, boss});
        point.material = {glm::mix(brake, spokes.colour, metal), 0.8F * metal, 0.25F};
    };
}

Mesh spoked_rim(Spokes spokes, float rim_radius, float face) {
    Mesh rim = lathe({}, {{rim_radius * 0.9F, face - 0.02F}, {0, face - 0.045F}}, polished, Axis::x, sides);
    rim.decorate(spoke_pattern(spokes, rim_radius));
    rim.add(lathe({},
                  {{rim_radius * 1.02F, face - 0.014F},
                   {rim_radius * 0.96F, face},
                   {rim_radius * 0.89F, face - 0.022F}},
                  polished, Axis::x, sides));
    rim.add(ellipsoid({face - 0.04F, 0, 0}, {0.022F, 0.04F, 0.04F}, stuff::plastic, 1, 6));
    return rim;
}

Mesh capped_rim(int slots, float rim_radius, float face) {
    constexpr Material white_wall{.colour = hex(0xf4f0e6), .emission = 0.25F};
    const auto slotted = [slots](SurfacePoint& point) {
        if (in_stripe(point.uv.x, 1 / static_cast<float>(slots), 0.45F)) {
            point.material = stuff::soot;
        }
    };
    Mesh rim = lathe({}, {{rim_radius * 0.9F, face - 0.03F}, {0, face - 0.03F}}, polished, Axis::x, sides);
    rim.decorate(slotted);
    rim.add(lathe({}, {{rim_radius * 1.24F, face + 0.001F}, {rim_radius, face + 0.002F}}, white_wall, Axis::x,
                  sides));
    rim.add(lathe({}, {{rim_radius, face + 0.002F}, {rim_radius * 0.9F, face - 0.03F}}, polished, Axis::x,
                  sides));
    rim.add(
        ellipsoid({face - 0.03F, 0, 0}, {0.04F, rim_radius * 0.6F, rim_radius * 0.6F}, stuff::chrome, 1, 10));
    return rim;
}

Spokes spokes_of(Rim rim) {
    switch (rim) {
    case Rim::gold_mesh:
        return {7, 0.06F, 0.011F, hex(0xf0bc48)};
    case Rim::star:
        return {5, 0, 0.034F, polished.colour};
    case Rim::gravel:
        return {8, 0, 0.046F, hex(0xfffcf4)};
    case Rim::wire:
        return {11, 0.035F, 0.006F, polished.colour};
    case Rim::bronze:
        return {6, 0, 0.02F, hex(0xd09c58)};
    case Rim::pressed:
        return {6, 0, 0.09F, hex(0xc4c8d4)};
    case Rim::alloy:
    case Rim::hubcap:
        break;
    }
    return {5, 0.032F, 0.014F, polished.colour};
}

float rim_radius_of(const Axle& axle) {
    const bool deep_tyre = axle.rim == Rim::hubcap || axle.rim == Rim::pressed;
    return axle.radius * (deep_tyre ? 0.62F : axle.rim == Rim::gravel ? 0.68F : 0.75F);
}

} // namespace

Mesh rim(const Axle& axle, int beat) {
    const float face = axle.tyre_width / 2;
    const Spokes spokes = spokes_of(axle.rim);
    Mesh spun;
    spun.add(axle.rim == Rim::hubcap ? capped_rim(spokes.count, rim_radius_of(axle), face)
                                     : spoked_rim(spokes, rim_radius_of(axle), face),
             pitched(static_cast<float>(beat) * half_turn / static_cast<float>(spokes.count)));
    return spun;
}

Mesh wheel(const Axle& axle, int beat) {
    const float face = axle.tyre_width / 2;
    Mesh whole = tyre(axle.radius, face, rim_radius_of(axle));
    whole.add(lathe({}, {{rim_radius_of(axle), -0.9F * face}, {0, -0.9F * face}}, stuff::soot, Axis::x));
    whole.add(rim(axle, beat));
    return whole;
}

} // namespace sundrift::bake
