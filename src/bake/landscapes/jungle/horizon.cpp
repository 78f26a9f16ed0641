#include "landscapes/jungle/horizon.hpp"

#include "atlas/painting.hpp"
#include "scenery/noise.hpp"
#include "scenery/parts.hpp"

namespace sundrift::bake::jungle {
namespace {

Mesh karst_tower(glm::vec3 foot, float radius, float height, Dice& dice) {
    constexpr float crown_radius = 4.2F;
    const int seed = dice.seed();
    const float lean = dice.spread(0.13F);
    const Profile girth{{0, 1.8}, {0.2, 1.25}, {0.5, 0.92}, {0.76, 0.62}, {0.92, 0.34}, {1, 0.02}};
    const auto surface = [&](float u, float v) {
        const glm::vec3 out = -level_direction(lerp(-0.2F, 1.2F, u) * half_turn);
        const float swell = 0.55F + 0.9F * fractal_noise({6 * u, 4 * v}, 3, seed);
        return foot + out * (radius * girth(v) * swell) + glm::vec3{lean, 1, 0} * (v * height);
    };
    const auto bare = [&](float u, float v) {
        return fractal_noise({9 * u, 4 * v}, 2, seed + 7) > 0.5F + 0.5F * std::abs(v - 0.55F);
    };
    Mesh tower = grid({30, 30}, surface, matt(chalk)).decorate([](SurfacePoint& point) {
        const float streaks =
            noise(point.position * glm::vec3{0.3, 0.025, 0.3}) * 0.7F + 0.3F * noise(point.position * 0.3F);
        point.material.colour =
            glm::mix(hex(0x205850), hex(0xb8b8a0), streaks * ramp(5.0F, 60.0F, point.position.y));
    });
    const int trees = static_cast<int>(3.0F * radius * height / (crown_radius * crown_radius));
    for (int tree = 0; tree < trees; ++tree) {
        const glm::vec2 place{dice.unit(), dice.unit()};
        const Rgb green = glm::mix(hex(0x108858), hex(0x60c040), dice.unit() * place.y);
        const float size = crown_radius * dice.between(0.6F, 1.2F);
        if (!bare(place.x, place.y)) {
            tower.add(ellipsoid(surface(place.x, place.y), glm::vec3{1, 0.75, 1} * size, matt(green), 1, 3));
        }
    }
    return tower;
}

} // namespace

Mesh karst(glm::vec2 size, int seed) {
    constexpr int towers = 7;
    Dice dice(seed);
    Mesh range;
    for (int tower = 0; tower < towers; ++tower) {
        const float across = 2 * (tower + dice.between(0.2F, 0.8F)) / towers - 1;
        const bool behind = tower % 2 == 0;
        const float height = size.y * (1 - 0.55F * across * across) *
                             (behind ? dice.between(0.75F, 1) : dice.between(0.35F, 0.65F));
        const float radius = 0.028F * size.x + 0.13F * height;
        const glm::vec3 foot = glm::vec3{0.38F * across, 0, behind ? 0.25F : 0.12F} * size.x;
        range.add(karst_tower(foot, radius, height, dice));
        for (const float side : {-0.75F, 0.7F}) {
            const float shoulder = height * dice.between(0.45F, 0.88F);
            range.add(karst_tower(foot + glm::vec3{side, 0, -0.3} * radius, 0.7F * radius, shoulder, dice));
        }
    }
    return range;
}

Picture mist_bank(int seed) {
    constexpr float tallness = 0.16F;
    Picture picture = blank_backdrop({600, 96});
    paint_over(picture, [&](int x, int y) {
        const glm::vec2 place = place_of(picture, x, y);
        const float body =
            smooth_ramp(1.0F, 0.1F, glm::length(glm::vec2{2 * place.x, 2 * place.y / tallness - 1}));
        const float wisps = fractal_noise(place * glm::vec2{8, 36}, 4, seed);
        return rgb(0xf0fff8).with_alpha(0.85F * smooth_ramp(0.05F, 0.62F, body * wisps));
    });
    return picture;
}

Picture rainbow() {
    constexpr float radius = 0.56F;
    constexpr float sunk = 0.27F; // its centre, below the horizon
    constexpr float breadth = 0.052F;
    Picture picture = blank_backdrop({800, 240});
    paint_over(picture, [&](int x, int y) {
        const glm::vec2 place = place_of(picture, x, y);
        const float out = 1 + (glm::distance(place, {0, -sunk}) - radius) / breadth;
        const Colour hue = gradient({{0.15F, rgb(0xa058ff)},
                                     {0.3F, rgb(0x40a0ff)},
                                     {0.46F, rgb(0x50ff80)},
                                     {0.6F, rgb(0xfff848)},
                                     {0.72F, rgb(0xffa030)},
                                     {0.85F, rgb(0xff4860)}},
                                    out);
        return hue.with_alpha(0.85F * smooth_ramp(0.5F, 0.22F, std::abs(out - 0.5F)) *
                              smooth_ramp(0.0F, 0.1F, place.y));
    });
    return picture;
}

} // namespace sundrift::bake::jungle
