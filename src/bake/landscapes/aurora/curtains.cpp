#include "landscapes/aurora/curtains.hpp"

#include "atlas/painting.hpp"
#include "paint/bloom.hpp"
#include "scenery/noise.hpp"
#include "scenery/parts.hpp"

#include <glm/exponential.hpp>

// A curtain is thousands of upright rays along a winding hem. Where the hem doubles back the rays pile up,
// which is what makes the folds of a real one bright.
namespace sundrift::bake::aurora {
namespace {

constexpr PixelSize picture_size{1100, 440};
constexpr int rays = 5000;

/// The higher it is in the sky the nearer it is, and the larger its folds and rays look.
float nearness(const Curtain& curtain, float along) {
    return 0.45F + 4.6F * lerp(curtain.hem_ends.x, curtain.hem_ends.y, along);
}

glm::vec2 hem_at(const Curtain& curtain, float along) {
    const float phase =
        full_turn * (curtain.folds * along + 0.35F * noise(glm::vec2{4 * along, 0}, curtain.seed));
    const float swing = 0.27F / curtain.folds * std::sin(half_turn * along) * nearness(curtain, along);
    return {lerp(0.06F, 0.94F, along) + swing * std::sin(phase),
            lerp(curtain.hem_ends.x, curtain.hem_ends.y, along) + 0.2F * swing * std::sin(2 * phase + 1) +
                0.22F * swing * std::cos(phase)};
}

/// The light of a ray at a share of its length, which is negative just below the hem.
Rgb ray_light(const Curtain& curtain, float up) {
    const float edge = smooth_ramp(-0.06F, 0.03F, up);
    const float body = std::exp(-3.6F * up) * smooth_ramp(1.0F, 0.5F, up);
    const float crown = 0.34F * smooth_ramp(0.15F, 0.55F, up) * smooth_ramp(1.0F, 0.45F, up);
    return (curtain.hem * (1.7F * body) + curtain.crown * crown) * edge;
}

void add_ray(Picture& light, const Curtain& curtain, float along) {
    constexpr float convergence = 0.55F; // rays lean towards a point overhead
    const auto pixels = static_cast<float>(picture_size.width);
    const auto streaks = [&](float count, int layer) {
        return noise(glm::vec2{count * along, 0}, curtain.seed + layer);
    };
    const glm::vec2 hem = hem_at(curtain, along);
    const float length = curtain.ray_length * nearness(curtain, along) *
                         (0.5F + 0.45F * streaks(16, 1) + 0.35F * streaks(110, 2));
    // Without this, the turn of a fold would burn out to white.
    const float spacing = std::min(1.2F, 0.04F + 620 * std::abs(hem_at(curtain, along + 0.001F).x - hem.x));
    const float strength = spacing * (0.3F + 0.6F * streaks(13, 3)) *
                           (0.45F + 0.6F * streaks(70, 4) + 0.4F * streaks(260, 5)) *
                           smooth_ramp(0.5F, 0.3F, std::abs(along - 0.5F)) * pixels / rays;
    for (int row = 0; row < picture_size.height; ++row) {
        const float above = (picture_size.height - row) / pixels - hem.y;
        const float column = (hem.x + convergence * above * (0.5F - hem.x)) * pixels;
        const int left = std::clamp(static_cast<int>(column), 0, picture_size.width - 2);
        if (above > -0.1F * length && above < length) {
            const glm::vec4 colour{ray_light(curtain, above / length) * strength, 0};
            light.at(left, row) += colour * (1 - glm::fract(column));
            light.at(left + 1, row) += colour * glm::fract(column);
        }
    }
}

} // namespace

Picture northern_lights(const Curtain& curtain) {
    constexpr float exposure = 2.7F;
    constexpr float halo_share = 0.6F;
    Picture light = blank_backdrop(picture_size);
    for (int ray = 0; ray < rays; ++ray) {
        add_ray(light, curtain, (ray + 0.5F) / rays);
    }
    const Picture halo = blurred(light, 20);
    Picture picture = blurred(light, 1);
    for (int y = 0; y < picture_size.height; ++y) {
        for (int x = 0; x < picture_size.width; ++x) {
            const int to_edge = std::min({x, y, picture_size.width - 1 - x, picture_size.height - 1 - y});
            const Rgb gathered = Rgb{picture.at(x, y) + halo.at(x, y) * halo_share} * exposure;
            const Rgb colour =
                (1.0F - glm::exp(-gathered)) * smooth_ramp(0.0F, 40.0F, static_cast<float>(to_edge));
            picture.at(x, y) = {colour, std::max({colour.r, colour.g, colour.b})};
        }
    }
    return picture;
}

} // namespace sundrift::bake::aurora
