#include "lettering/interface.hpp"

#include "atlas/painting.hpp"
#include "lettering/logo.hpp"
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
    return atlas;
}

} // namespace sundrift::bake
