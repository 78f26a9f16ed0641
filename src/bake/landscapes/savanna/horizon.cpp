#include "landscapes/savanna/horizon.hpp"

#include "landscapes/savanna/bushveld.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::savanna {

Mesh snowy_mountain() {
    constexpr glm::vec2 size{1000, 230};
    const Profile cone{{0, 0.98}, {0.11, 1}, {0.17, 0.93}, {0.33, 0.58}, {0.6, 0.22}, {1, 0}};
    const auto gullies = [](const glm::vec3& out, float reach) {
        return ridged_noise({out.x * 9 + 1.2F * noise(glm::vec2{out.x * 8, reach * 9}), reach * 3}, 4, 3);
    };
    const auto surface = [&](float u, float v) {
        const glm::vec3 out = -level_direction(u * half_turn);
        const float shoulder = 0.2F * smooth_ramp(0.24F, 0.0F, glm::distance(out * v, {0.5, 0, -0.1}));
        const float height = cone(v) + shoulder + 0.5F * v * (1 - v) * (gullies(out, v) - 0.65F);
        return out * (v * size.x / 2) + glm::vec3{0, height * size.y, size.x / 2};
    };
    return grid({300, 110}, surface, {}).decorate([=](SurfacePoint& point) {
        const float up = point.position.y / size.y;
        const float fingers = gullies(-level_direction(point.uv.x * half_turn), point.uv.y);
        const float snowy = smooth_ramp(0.0F, 0.02F, up - 0.36F - 0.5F * fingers);
        const Rgb slope = glm::mix(hex(0x306070), hex(0x486898), smooth_ramp(0.1F, 0.55F, up));
        point.material = {.colour = glm::mix(slope, hex(0xfff0e0), snowy), .emission = 0.55F};
    });
}

Mesh far_plain(int seed) {
    constexpr float half_width = 200;
    constexpr int trees = 34;
    const auto ground = [=](float u, float v) {
        const float swell = 4 * u * (1 - u) * (2 + 9 * noise(glm::vec2{u * 5, 0}, seed));
        return glm::vec3{(2 * u - 1) * half_width, swell * std::sin(v * quarter_turn), 60 * v};
    };
    Dice dice(seed);
    Mesh plain = grid({80, 6}, ground, sunny(hex(0x887828)));
    for (int tree = 0; tree < trees; ++tree) {
        const glm::vec3 foot =
            ground(dice.between(0.04F, 0.96F), std::sqrt(static_cast<float>(tree) / trees));
        const float height = dice.between(3, 8);
        for (const float side : {-0.4F, 0.05F, 0.45F}) {
            const glm::vec3 pad = foot + glm::vec3{side, dice.between(0.85F, 1.05F), 0} * height;
            plain.add(rod({foot, foot + upward * (0.4F * height), pad}, 0.035F * height, dark_bark));
            plain.add(ellipsoid(pad, glm::vec3{0.45, 0.1, 0.4} * height, matt(hex(0x385030)), 1, 4));
        }
    }
    return plain;
}

} // namespace sundrift::bake::savanna
