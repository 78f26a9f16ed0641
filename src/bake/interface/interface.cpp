#include "interface/interface.hpp"

#include "atlas/painting.hpp"
#include "interface/logo.hpp"
#include "scenery/noise.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace sundrift::bake {
namespace {

constexpr int dial_radius = 192; // pixels
constexpr int puff_variants = 3;

/// `colour_at` takes a place in radii from the centre.
template <class ColourAt>
Picture round_shape(int radius, const ColourAt& colour_at) {
    Picture picture({2 * radius, 2 * radius});
    picture.origin = glm::vec2(radius, radius);
    picture.pixels_per_unit = radius;
    paint_over(picture, [&](int x, int y) { return colour_at(place_of(picture, x, y)); });
    return picture;
}

Colour glow(glm::vec2 place) {
    const float fade = ramp(1.0F, 0.0F, glm::length(place));
    const float core = std::exp(-25 * glm::dot(place, place));
    return white.with_alpha(fade * fade * (0.7F + 0.3F * core));
}

float within(float radius, glm::vec2 place) {
    return ramp(0.0F, 1.0F / dial_radius, radius - glm::length(place));
}

Colour disc(glm::vec2 place) {
    return white.with_alpha(within(1, place));
}

Colour ring(glm::vec2 place) {
    constexpr float inner_radius = 0.968F;
    return white.with_alpha(within(1, place) - within(inner_radius, place));
}

Colour puff(glm::vec2 place, int variant) {
    const float billow = fractal_noise(place * 2.4F + 7.0F, 4, variant * 10);
    const float reach = lerp(0.55F, 1.0F, smooth_ramp(0.2F, 0.75F, billow));
    return white.with_alpha(smooth_ramp(reach, reach * 0.25F, glm::length(place)) *
                            lerp(0.65F, 1.1F, billow));
}

Colour spark(glm::vec2 place) {
    const float rays = ramp(1.0F, 0.55F, std::sqrt(std::abs(place.x)) + std::sqrt(std::abs(place.y)));
    const float halo = ramp(0.7F, 0.0F, glm::length(place));
    return white.with_alpha(rays + halo * halo * 0.7F);
}

/// A soft spot with a broad middle: a lamp's light on the ground, or a flake.
Colour pool(glm::vec2 place) {
    return white.with_alpha(smooth_ramp(1.0F, 0.1F, glm::length(place)));
}

/// Two headlamps' light on the road, from above. They stand at the middle of its bottom edge.
Colour beam(glm::vec2 place) {
    constexpr float lamp_offset = 0.11F;
    const float along = (place.y + 1) / 2;
    const float spread = lerp(0.1F, 1 - lamp_offset, std::sqrt(along));
    const auto cone = [&](float lamp) { return smooth_ramp(spread, 0.0F, std::abs(place.x - lamp)); };
    const float fade = smooth_ramp(0.0F, 0.1F, along) * (1 - along) * (1 - along);
    return white.with_alpha((cone(-lamp_offset) + cone(lamp_offset)) * fade * 0.8F);
}

/// The sky shows a little through its seas.
Colour moon(glm::vec2 place) {
    const float seas = smooth_ramp(0.48F, 0.62F, fractal_noise(place * 1.7F + 3.0F, 5, 4));
    const float craters = smooth_ramp(0.7F, 0.8F, noise(place * 9.0F + 20.0F, 2));
    return white.with_alpha(within(1, place) * (1 - 0.2F * seas - 0.07F * craters));
}

Colour crescent(glm::vec2 place) {
    constexpr glm::vec2 shadow_centre{0.42, 0.24};
    constexpr float earthshine = 0.07F;
    const float lit = smooth_ramp(0.92F, 0.98F, glm::distance(place, shadow_centre));
    return white.with_alpha(moon(place).a * lerp(earthshine, 1.0F, lit));
}

/// Where two circles overlap, and paler towards one tip. It serves for a leaf too.
Colour petal(glm::vec2 place) {
    constexpr float bulge = 0.62F;
    constexpr float radius = (1 + bulge * bulge) / (2 * bulge);
    const float from_arc = radius - glm::length(glm::vec2{place.x, std::abs(place.y) + radius - bulge});
    return white.scaled(lerp(0.86F, 1.0F, ramp(-1.0F, 0.4F, place.x)))
        .with_alpha(ramp(0.0F, 0.06F, from_arc));
}

} // namespace

AtlasWriter interface_atlas() {
    AtlasWriter atlas;
    atlas.add("logo", logo());
    atlas.add("glow", round_shape(128, glow));
    atlas.add("disc", round_shape(dial_radius, disc));
    atlas.add("ring", round_shape(dial_radius, ring));
    for (int variant = 0; variant < puff_variants; ++variant) {
        atlas.add("puff", round_shape(96, [variant](glm::vec2 place) { return puff(place, variant); }));
    }
    atlas.add("spark", round_shape(48, spark));
    atlas.add("pool", round_shape(48, pool));
    atlas.add("beam", round_shape(64, beam));
    atlas.add("moon", round_shape(128, moon));
    atlas.add("crescent", round_shape(128, crescent));
    atlas.add("petal", round_shape(24, petal));
    return atlas;
}

} // namespace sundrift::bake
