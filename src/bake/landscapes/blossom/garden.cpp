#include "landscapes/blossom/garden.hpp"

#include "scenery/foliage.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::blossom {
namespace {

constexpr Bark cherry_bark{hex(0x946060), hex(0x603c4c), {3, 12, 3}, 0.5F};

Mesh bamboo_cane(const std::vector<glm::vec3>& path, Dice& dice) {
    constexpr float joint_spacing = 0.62F;
    const float stoutness = dice.between(0.075F, 0.125F);
    const float stagger = dice.unit();
    const Rgb green = glm::mix(hex(0x30a058), hex(0xb8dc58), dice.unit());
    const auto radius = [=](float, float up) { return stoutness * (1 - 0.85F * up * up); };
    return tube(path, radius, {.colour = green, .gloss = 0.3F, .emission = 0.3F}, {8, 12})
        .decorate([=](SurfacePoint& point) {
            const float joint = glm::fract(point.position.y / joint_spacing + stagger);
            point.material.colour = joint < 0.07F ? hex(0xf0f8c8) : green * (joint < 0.14F ? 0.6F : 1);
        });
}

/// A twig that arches out from a cane, hung with long narrow leaves.
void add_bamboo_twig(Mesh& mesh, glm::vec3 node, float sunlit, Dice& dice) {
    constexpr int leaves = 22;
    const glm::vec3 out = level_direction(dice.between(0, full_turn)) * dice.between(0.7F, 1.6F);
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const float along = dice.between(0.2F, 1);
        const glm::vec3 stalk =
            node + out * along + upward * (along * (1 - along)) + dice.within(glm::vec3{0.14F});
        const glm::vec3 heading = unit(out * 0.6F - upward * 0.5F + dice.direction() * 0.7F);
        const Rgb colour =
            glm::mix(hex(0x289858), hex(0xd0f068), ramp(0.0F, 1.0F, sunlit + dice.spread(0.3F)));
        add_leaf(mesh, stalk, heading * 0.5F, unit(glm::cross(heading, {0, 0, 1})) * 0.06F,
                 unit(out + upward), colour);
    }
}

} // namespace

Species cherry(float height, float lean, const Canopy& canopy) {
    return {{.height = height,
             .crown_radius = height * 0.5F,
             .clear_trunk = height * 0.36F,
             .trunk_radius = height * 0.04F,
             .lean = lean,
             .crook = 0.2F,
             .sprays = 74,
             .spray_size = {0.86, 0.5}},
            canopy,
            cherry_bark};
}

Species cloud_pine(float height, float lean) {
    return {{.height = height,
             .crown_radius = height * 0.36F,
             .clear_trunk = height * 0.3F,
             .leader = 0.8F,
             .trunk_radius = 0.26F,
             .lean = lean,
             .crook = 0.34F,
             .sprays = 13,
             .spray_size = {1.15, 0.38}},
            {hex(0x105048), hex(0x288858), hex(0x88cc58), LeafShape::oval, 0.17F, 0.25F},
            {hex(0x946048), hex(0x583838)}};
}

Mesh weeping_cherry(int seed) {
    constexpr int strands = 70;
    constexpr int knots = 15;
    constexpr glm::vec3 crotch{0.3, 3.6, 0};
    Dice dice(seed);
    Mesh tree = bough({{0, -0.5, 0}, {-0.2, 1.8, 0}, crotch + upward}, 0.5F, 0.24F, cherry_bark);
    for (int strand = 0; strand < strands; ++strand) {
        const float out = std::sqrt((strand + 0.5F) / strands);
        const glm::vec3 reach = level_direction(strand * golden_angle) * (out * 3.9F);
        const glm::vec3 top = crotch + reach * 0.62F + upward * (4.6F - 2.2F * out * out + dice.spread(0.5F));
        const float drop = dice.between(2.4F, 4.6F);
        if (strand % 6 == 0) {
            tree.add(
                bough({crotch, lerp(crotch, top, 0.55F) - reach * 0.1F, top}, 0.18F, 0.04F, cherry_bark));
        }
        for (int knot = 0; knot < knots; ++knot) {
            const float down = static_cast<float>(knot) / knots;
            const glm::vec3 place =
                top + reach * (0.45F * std::sqrt(down)) - upward * (drop * down * std::sqrt(down));
            const glm::vec2 size = glm::vec2{lerp(0.36F, 0.08F, std::sqrt(down)), 0.24};
            tree.add(leaf_spray(place, size, rose_blossom, 0.6F - 0.7F * down - 0.08F * reach.z, dice));
        }
    }
    return tree;
}

Mesh bamboo_stand(float height, float lean, int seed) {
    constexpr int canes = 13;
    constexpr int twigs = 24;
    Dice dice(seed);
    Mesh stand;
    for (int cane = 0; cane < canes; ++cane) {
        const glm::vec3 foot{lerp(-2.0F, 2.0F, (cane + dice.unit()) / canes), -0.8, dice.spread(1.2F)};
        const glm::vec3 rise = upward * (height * dice.between(0.7F, 1.08F));
        const glm::vec3 bow{lean + foot.x * 0.3F + dice.spread(1), 0, 0};
        const std::vector path{foot, foot + rise * 0.36F + bow * 0.14F, foot + rise * 0.7F + bow * 0.46F,
                               foot + rise + bow * 1.1F};
        stand.add(bamboo_cane(path, dice));
        for (int twig = 0; twig < twigs; ++twig) {
            const float up = lerp(0.46F, 1.0F, (twig + dice.unit()) / twigs);
            add_bamboo_twig(stand, along_curve(path, up), up * 1.2F - 0.4F - 0.15F * foot.z, dice);
        }
    }
    return stand;
}

Mesh snow_cone() {
    constexpr float radius = 2000;
    constexpr float height = 1080;
    constexpr float crater = 0.062F;
    const auto gullies = [](float bearing, float out) {
        return ridged_noise({bearing * 15 + 0.9F * noise(glm::vec2{bearing * 9, out * 9}), out * 2.2F}, 3, 4);
    };
    const auto flank = [&](float u, float v) {
        const float out = lerp(crater, 1.0F, v * v);
        const float profile = (std::exp(-2.5F * (out - crater)) - std::exp(-2.5F * (1 - crater))) * 1.1F;
        const float carved =
            1 + 0.075F * (gullies(u, out) - 0.6F) * lerp(0.55F, 1.0F, ramp(crater, 0.2F, out));
        return -level_direction(u * half_turn) * (out * radius) +
               glm::vec3{0, height * profile * carved, radius};
    };
    return grid({260, 70}, flank, sunny(chalk)).decorate([=](SurfacePoint& point) {
        const float up = point.position.y / height;
        const float tongues = gullies(point.uv.x, lerp(crater, 1.0F, point.uv.y * point.uv.y));
        const float snow = up - 0.36F * (tongues - 0.55F) + 0.06F * noise(point.position / 22.0F);
        const Rgb rock = glm::mix(hex(0x6890d0), hex(0x5060c0), smooth_ramp(0.05F, 0.5F, up));
        point.material.colour = glm::mix(rock, Rgb{1.08F}, smooth_ramp(0.6F, 0.615F, snow));
    });
}

} // namespace sundrift::bake::blossom
