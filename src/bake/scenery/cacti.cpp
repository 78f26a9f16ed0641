#include "scenery/cacti.hpp"

#include "scenery/stones.hpp"

namespace sundrift::bake {
namespace {

constexpr int ribs = 11;
constexpr Rgb rib_green = hex(0x80b060);
constexpr Rgb furrow_green = hex(0x306858);

/// A ribbed stem that ends in a dome, which takes up the last `dome` of it.
Mesh stem(const std::vector<glm::vec3>& path, float radius, float dome) {
    const auto rib_at = [](float round) { return std::cos(round * full_turn * ribs); };
    const auto girth = [&](float u, float v) {
        const float over_top = ramp(1 - dome, 1.0F, v);
        const float belly = lerp(0.86F, 1.0F, smooth_ramp(0.0F, 0.45F, v));
        return radius * belly * (1 + 0.085F * rib_at(u)) * std::sqrt(1 - over_top * over_top);
    };
    return tube(path, girth, {.emission = 0.1F}, {ribs * 4, 64}).decorate([=](SurfacePoint& point) {
        const float rib = rib_at(point.uv.x);
        const bool spines = rib > 0.9F && glm::fract(point.position.y * 7) < 0.35F;
        point.material.colour =
            spines ? hex(0xe0d898) : glm::mix(furrow_green, rib_green, smooth_ramp(-0.7F, 0.7F, rib));
    });
}

Mesh blossoms(glm::vec3 top, float reach, Rgb colour) {
    constexpr int flowers = 5;
    Mesh crown;
    for (int flower = 0; flower < flowers; ++flower) {
        crown.add(bead(top + level_direction(flower * golden_angle) * reach, 0.06F, vivid(colour)));
    }
    return crown;
}

/// A pad that grows from `root`, leaning `lean` radians to the right, and `tiers` more upon it.
void add_pads(Mesh& plant, glm::vec3 root, float lean, int tiers, Rgb fruit, Dice& dice) {
    const float length = dice.between(0.5F, 0.66F);
    const Rgb green = glm::mix(hex(0x488870), hex(0x90b860), dice.unit());
    Mesh pad = ellipsoid(upward * (length / 2), glm::vec3{0.38, 0.54, 0.1} * length, sunny(green), 1, 7);
    pad.decorate([](SurfacePoint& point) {
        const glm::vec2 diagonal{point.position.x + point.position.y, point.position.x - point.position.y};
        if (glm::length(glm::fract(diagonal * 6.5F) - 0.5F) < 0.13F) {
            point.material.colour = hex(0xf0e0a0);
        }
    });
    if (tiers == 0) {
        pad.add(blossoms(upward * length, 0.12F, fruit));
    }
    plant.add(pad, placed(root) * rolled(-lean) * placed({}, dice.spread(0.8F)));
    const glm::vec3 tip = root + glm::vec3{std::sin(lean), std::cos(lean), 0} * (0.9F * length);
    for (const float side : {-1.0F, 1.0F}) {
        if (tiers > 0 && dice.chance(0.8F)) {
            const float splay = side * dice.between(0.3F, 0.8F);
            add_pads(plant, tip + glm::vec3{side * 0.07F, 0, 0}, 0.6F * lean + splay, tiers - 1, fruit, dice);
        }
    }
}

} // namespace

Mesh saguaro(float height, int arms, Rgb stones, int seed) {
    constexpr float arm_radius = 0.27F;
    Dice dice(seed);
    Mesh cactus = stem({{0, -0.2, 0}, {0.05, height / 2, 0}, {0, height, 0}}, 0.4F, 0.07F);
    for (int arm = 0; arm < arms; ++arm) {
        const float side = (arm + seed) % 2 == 0 ? 1 : -1;
        const glm::vec3 out =
            arm < 2 ? glm::vec3{side * dice.between(1.15F, 1.4F), 0, 0} : glm::vec3{side * 0.72F, 0, -0.35};
        const glm::vec3 armpit = upward * (height * (dice.between(0.26F, 0.34F) + 0.1F * arm));
        const float rise = height * dice.between(0.28F, 0.38F) * (arm < 2 ? 1 : 0.8F);
        const glm::vec3 top = armpit + out + upward * rise;
        cactus.add(stem({armpit, armpit + out * 0.65F + upward * 0.08F, armpit + out + upward * 0.62F,
                         top - upward * (0.35F * rise), top},
                        arm_radius, 0.11F));
        if (seed % 2 == 0) {
            cactus.add(blossoms(top - upward * 0.03F, 0.13F, hex(0xffe8b0)));
        }
    }
    cactus.add(scree(stones, seed), placed({0.2, 0, -0.6}, 0, 0.42F));
    return cactus;
}

Mesh prickly_pear(Rgb fruit, int seed) {
    Dice dice(seed);
    Mesh plant;
    for (const float lean : {-0.8F, -0.25F, 0.3F, 0.85F}) {
        const glm::vec3 root{0.5F * lean, -0.05, dice.spread(0.3F)};
        add_pads(plant, root, lean, std::abs(lean) < 0.5F ? 2 : 1, fruit, dice);
    }
    return plant;
}

Mesh barrel_cacti(int seed) {
    Dice dice(seed);
    Mesh family;
    for (const float x : {-0.62F, 0.0F, 0.55F}) {
        const float height = dice.between(0.6F, 1.05F) - 0.35F * std::abs(x);
        const glm::vec3 foot{x, -0.05, -0.4F * std::abs(x)};
        family.add(stem({foot, foot + upward * height}, 0.2F + 0.2F * height, 0.45F));
        family.add(blossoms(foot + upward * height, 0.12F, x == 0 ? hex(0xff4878) : hex(0xffd040)));
    }
    return family;
}

} // namespace sundrift::bake
