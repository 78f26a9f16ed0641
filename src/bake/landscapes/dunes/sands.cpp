#include "landscapes/dunes/sands.hpp"

#include "scenery/clay.hpp"
#include "scenery/foliage.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::dunes {
namespace {

Decal sand_colours(const Sand& sand, float height, bool in_shade) {
    return [=](SurfacePoint& point) {
        const glm::vec3 place = point.position / height;
        const float wander = 3 * noise(place * glm::vec3{2, 3, 1}) + 0.7F * noise(place * 7.0F, 1);
        const float ripple =
            smooth_ramp(0.2F, 0.9F, std::sin((place.y * 13 - place.x * 3 + wander) * full_turn));
        const float facing = smooth_ramp(-0.3F, 0.35F, point.normal.z * 0.9F + place.y * 0.5F);
        const auto& [low, high] = in_shade ? sand.shaded : sand.sunlit;
        const Rgb slope = glm::mix(low, high, facing);
        const Rgb rippled =
            slope * glm::mix(Rgb{1.0F}, Rgb{0.98, 0.93, 0.86}, ripple * (in_shade ? 0.3F : 0.8F));
        point.material.colour = glm::mix(sand.level, rippled, smooth_ramp(-0.02F, 0.16F, place.y));
    };
}

Mesh date_frond(float elevation, float length, Rgb colour) {
    constexpr int joints = 26;
    constexpr float droop = 0.95F;
    Mesh frond;
    glm::vec3 place{0.0F};
    for (int joint = 0; joint < joints; ++joint) {
        const float along = static_cast<float>(joint) / joints;
        const float slope = elevation - droop * along * along;
        const glm::vec3 onward{std::cos(slope), std::sin(slope), 0};
        const glm::vec3 face{-onward.y, onward.x, 0};
        const float reach = 0.2F * length * std::sin(lerp(0.12F, 0.86F, along) * half_turn);
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 heading =
                unit(glm::vec3{0, 0, side} + onward * 0.9F + face * (joint % 2 == 0 ? 0.6F : -0.4F));
            add_leaf(frond, place, heading * reach, onward * 0.085F, unit(face + onward * 0.4F),
                     colour * lerp(0.85F, 1.15F, along));
        }
        place += onward * (length / joints);
    }
    return frond;
}

} // namespace

Mesh dune(glm::vec2 size, const Sand& sand, int seed) {
    Dice dice(seed);
    const float phase = dice.between(0, full_turn);
    const float summit = dice.spread(0.12F);
    Mesh mesh;
    for (const float side : {-1.0F, 1.0F}) {
        // `u` runs from the edge up to the crest, and `v` along the crest from its toe to its summit.
        const auto surface = [&](float u, float v) {
            const float crest = summit + 0.2F * (1 - v) * std::sin(phase + v * 6.5F) - 0.08F * v;
            const float edge = side * 0.5F * std::sqrt(lerp(0.3F, 1.0F, v));
            const float hollow =
                side < 0 ? lerp(u * u, smooth_ramp(0.0F, 1.0F, u), 0.7F) : std::pow(u, 1.45F);
            const float height = size.y * hollow * std::sin(v * quarter_turn);
            return glm::vec3{lerp(edge, crest, u) * size.x, height - 0.04F * size.y, 0.45F * v * size.x};
        };
        mesh.add(grid({24, 36}, surface, {.emission = 1}).decorate(sand_colours(sand, size.y, side > 0)));
    }
    return mesh;
}

Mesh sand_sea(int seed) {
    constexpr int count = 9;
    constexpr float half_width = 130;
    Dice dice(seed);
    Mesh sea;
    for (int index = 0; index < count; ++index) {
        const float across = 2 * (index * 4 % count + dice.unit()) / count - 1;
        const float width = lerp(70.0F, 150.0F, static_cast<float>(index) / count);
        const float height = width * dice.between(0.14F, 0.22F) * (1 - 0.4F * across * across);
        sea.add(dune({width, height}, {}, dice.seed()), placed({across * half_width, 0, 60 * index}));
    }
    return sea;
}

Mesh date_palm(float height, float lean, int seed) {
    constexpr int fronds = 46;
    constexpr int bunches = 5;
    const glm::vec3 top{lean, height, 0};
    Dice dice(seed);
    Mesh tree = clay::bough({{0, -0.2, 0, 0.45},
                             {0.15F * lean, height / 3, 0, 0.28},
                             {0.5F * lean, height / 1.5F, 0, 0.26},
                             {top, 0.36}},
                            {});
    tree.decorate([](SurfacePoint& point) {
        const glm::vec2 scale{point.position.y * 2.6F + point.uv.x * 6,
                              point.position.y * 2.6F - point.uv.x * 6 + 9};
        point.material.colour =
            glm::mix(hex(0x704030), hex(0xd09858), glm::fract(scale.x) * 0.5F + glm::fract(scale.y) * 0.5F);
    });
    for (int frond = 0; frond < fronds; ++frond) {
        const float age = static_cast<float>(frond) / fronds;
        const Rgb colour = glm::mix(hex(0x88c048), hex(0x187860), age);
        tree.add(date_frond(lerp(1.5F, -0.45F, age), dice.between(3.1F, 3.7F), colour),
                 placed(top, frond * golden_angle));
    }
    for (int bunch = 0; bunch < bunches; ++bunch) {
        const glm::vec3 centre = top + level_direction(bunch * golden_angle) * 0.75F - upward * 0.95F;
        tree.add(leaf_clump(centre, {0.3, 0.45, 0.3}, {hex(0xe06018), hex(0xffb028)}, dice));
    }
    return tree;
}

} // namespace sundrift::bake::dunes
