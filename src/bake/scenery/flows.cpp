#include "scenery/flows.hpp"

#include "atlas/painting.hpp"
#include "scenery/noise.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::bake {
namespace {

/// A clear picture that holds `half_width` to each side of its origin and `height` above it.
Picture blank(float half_width, float height, int rows) {
    const float pixels_per_metre = rows / height;
    Picture picture = blank_backdrop({static_cast<int>(2 * half_width * pixels_per_metre), rows});
    picture.pixels_per_unit = pixels_per_metre;
    return picture;
}

} // namespace

Picture plume(const Plume& shape) {
    constexpr float spread = 2.2F;
    Picture picture = blank(1.5F * spread * shape.radius, shape.foot + shape.height, 300);
    paint_over(picture, [&](int x, int y) {
        const glm::vec2 place = place_of(picture, x, y);
        const float up = ramp(shape.foot, shape.foot + shape.height, place.y);
        const glm::vec2 swirl = place / (0.9F * shape.radius);
        const float billow = fractal_noise(swirl, 3);
        const float relief = billow - fractal_noise(swirl + glm::vec2{-0.1, -0.2}, 3);
        const float inside =
            1 - std::abs(place.x) / (shape.radius * lerp(1.0F, spread, up)) + 1.1F * (billow - 0.5F);
        const float cover =
            smooth_ramp(0.1F, 0.45F, inside) * smooth_ramp(0.0F, 0.06F, up) * smooth_ramp(1.0F, 0.4F, up);
        return mix(shape.low, shape.high, ramp(0.0F, 0.8F, up - 2.2F * relief)).with_alpha(0.85F * cover);
    });
    return picture;
}

Picture lava_streaks(glm::vec2 size) {
    Picture picture = blank(size.x, size.y, 260);
    paint_over(picture, [&](int x, int y) {
        const glm::vec2 place = place_of(picture, x, y);
        const float streak = smooth_ramp(0.55F, 0.75F, noise(place * glm::vec2{3, 0.4}));
        const float inside = ramp(1.0F, 0.7F, std::abs(place.x) / size.x) *
                             ramp(0.5F, 0.35F, std::abs(place.y / size.y - 0.5F));
        return rgb(0xfff090).with_alpha(0.8F * streak * inside);
    });
    return picture;
}

} // namespace sundrift::bake
