#include "landscapes/savanna/bushveld.hpp"

#include "landscapes/savanna/animals.hpp"
#include "scenery/clay.hpp"
#include "scenery/foliage.hpp"
#include "scenery/grasses.hpp"
#include "scenery/noise.hpp"
#include "scenery/stones.hpp"

namespace sundrift::bake::savanna {
namespace {

using clay::Limb;

constexpr Foliage thorn{.shaded = hex(0x204838), .sunlit = hex(0x98a830), .leaf_length = 0.22F};
constexpr Tussocks skirt_grass{hex(0x705018), hex(0xe0a840), {0.8, 1.1}};

/// Forks from `root` until `forks` runs out, and ends each twig in leaves.
void add_branches(Mesh& tree, glm::vec4 root, glm::vec3 reach, int forks, const Material& bark, Dice& dice) {
    const glm::vec4 tip{glm::vec3{root} + reach, 0.6F * root.w};
    const glm::vec4 elbow =
        lerp(root, tip, 0.5F) + glm::vec4{dice.within(glm::vec3{0.13F}) * glm::length(reach), 0};
    tree.add(clay::bough({root, elbow, tip}, bark));
    if (forks == 0) {
        tree.add(leaf_clump(tip, glm::vec3{0.8, 0.3, 0.6} * dice.between(0.7F, 1.3F), thorn, dice));
        return;
    }
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 heading =
            unit(unit(reach) + glm::vec3{0.75F * side, 0.1, 0} + dice.within({0.2, 0.2, 0.6}));
        add_branches(tree, tip, heading * (0.72F * glm::length(reach)), forks - 1, bark, dice);
    }
}

Mesh boulder(glm::vec3 centre, glm::vec3 radii, float tilt) {
    Mesh stone;
    stone.add(ellipsoid({}, radii, {}, 0.72F, 14), placed(centre) * rolled(tilt));
    return stone.deform([](const glm::vec3& point) {
        const glm::vec3 place = point * 0.4F;
        glm::vec3 worn = point + 0.9F * (glm::vec3{noise(place), noise(place, 1), noise(place, 2)} - 0.5F);
        worn.y = std::max(worn.y, -skirt_depth + 0.01F * worn.y);
        return worn;
    });
}

void paint_granite(SurfacePoint& point) {
    const float stain = noise(point.position * glm::vec3{1.3, 0.2, 1.3});
    const float speckle = noise(point.position * 7.0F, 1);
    const float crack =
        ramp(0.02F, 0.005F, to_crack(glm::vec2{point.position} * glm::vec2{0.3, 0.18} + 0.03F * speckle));
    const float lichen = smooth_ramp(0.68F, 0.74F, 0.8F * noise(point.position * 0.9F, 2) + 0.2F * speckle);
    const Rgb stone = glm::mix(hex(0x887068), hex(0xc8a888), 0.75F * stain + 0.25F * speckle);
    point.material = {.colour = glm::mix(stone, hex(0xc8a040), 0.7F * lichen) * (1 - 0.35F * crack),
                      .emission = 0.08F};
}

/// Shrubs and long grass along the foot of a rock.
Mesh fringe(float half_width, Dice& dice) {
    Foliage coarse = thorn;
    coarse.leaf_length = 0.35F;
    Mesh plants = garland({{-half_width, 0.3, 0}, {0, 0, -1}, {half_width, 0.3, 0}}, 0.9F, coarse, dice);
    plants.add(dry_grass({skirt_grass.root, skirt_grass.tip, {half_width / 2, 0.9}}, dice.seed()),
               placed({0, -0.2, -2.4}, 0, 2));
    return plants;
}

Mesh umbrella_tree(float height, float lean, const Foliage& foliage, int seed) {
    constexpr int boughs = 6;
    constexpr int pads_per_bough = 6;
    const float spread = 0.5F * height;
    const glm::vec3 fork{0.3F * lean, 0.3F * height, 0};
    Dice dice(seed);
    Mesh tree = clay::bough(
        {{0, -0.3, 0, 0.42}, {0.05F * lean, 0.13F * height, 0, 0.29}, {fork + upward * 0.2F, 0.27}},
        dark_bark);
    for (int bough = 0; bough < boughs; ++bough) {
        const glm::vec3 out = level_direction(full_turn * bough / boughs + 0.3F * seed);
        const float tier = height * (bough % 3 == 0 ? dice.between(0.72F, 0.82F) : dice.between(0.93F, 1));
        const glm::vec3 hub = out * (spread * (bough % 3 == 0 ? 0.95F : 0.6F)) + glm::vec3{lean, tier, 0};
        const glm::vec3 knee = lerp(fork, hub, 0.68F) + dice.within({0.4, 0.3, 0.3});
        const glm::vec3 elbow = lerp(fork, knee, 0.5F) + dice.within({0.35, 0.2, 0.3});
        tree.add(clay::bough({{fork - upward * 0.3F, 0.22}, {elbow, 0.16}, {knee, 0.11}}, dark_bark));
        for (int pad = 0; pad < pads_per_bough; ++pad) {
            const float reach = 0.5F * spread * std::sqrt(static_cast<float>(pad) / pads_per_bough);
            const glm::vec3 centre =
                hub + level_direction(pad * golden_angle + bough) * reach - upward * (0.16F * reach);
            const glm::vec3 crook = lerp(knee, centre, 0.55F) + dice.within({0.25, 0.15, 0.2});
            tree.add(clay::bough({{knee, 0.09}, {crook, 0.055}, {centre, 0.03}}, dark_bark));
            tree.add(leaf_clump(centre, glm::vec3{0.13, 0.034, 0.11} * (height * dice.between(0.85F, 1.2F)),
                                foliage, dice));
        }
    }
    tree.add(dry_grass(skirt_grass, seed), placed({0, 0, -0.7}));
    return tree;
}

} // namespace

Mesh acacia(float height, float lean, int seed) {
    return umbrella_tree(height, lean, thorn, seed);
}

Mesh flame_tree(float height, float lean, int seed) {
    constexpr Foliage flame{.shaded = hex(0xc82030), .sunlit = hex(0xff6830), .leaf_length = 0.24F};
    return umbrella_tree(height, lean, flame, seed);
}

Mesh baobab(float height, int seed) {
    constexpr int boughs = 7;
    constexpr int roots = 6;
    constexpr Rgb bark = hex(0xb08068);
    const float girth = 0.125F * height;
    const float crotch = 0.54F * height;
    Dice dice(seed);
    Mesh crown;
    std::vector<Limb> trunk{
        {{0, girth * 0.7F, 0, girth}, {0.1, 0.5F * crotch, 0, girth * 1.04F}, {0, crotch, 0, girth * 0.7F}}};
    for (int root = 0; root < roots; ++root) {
        const glm::vec3 out = level_direction(root * golden_angle + seed) * girth;
        trunk.push_back({{out * 1.05F, 0.25F * girth},
                         {out * 0.7F + upward * girth, 0.4F * girth},
                         {out * 0.45F + upward * crotch, 0.25F * girth}});
    }
    for (int bough = 0; bough < boughs; ++bough) {
        const float angle = lerp(-1.25F, 1.25F, bough / (boughs - 1.0F)) + dice.spread(0.12F);
        const glm::vec3 heading = unit({std::sin(angle), std::cos(angle), bough % 2 == 0 ? 0.3F : -0.4F});
        const glm::vec4 shoulder{upward * (crotch + 0.3F * girth) + heading * (0.19F * height),
                                 0.17F * girth};
        trunk.push_back({{upward * crotch, 0.36F * girth}, shoulder});
        add_branches(crown, shoulder, heading * glm::vec3{0.11, 0.08, 0.1} * height, 2, sunny(bark * 0.8F),
                     dice);
    }
    Mesh tree =
        clay::sculpt(trunk, 0.1F * girth, 0.22F * girth, sunny(bark)).decorate([=](SurfacePoint& point) {
            point.material.colour = bark * (0.74F + 0.24F * noise(point.position * glm::vec3{5, 0.4, 5}) +
                                            0.12F * noise(point.position * glm::vec3{0.6, 5, 0.6}));
        });
    tree.add(crown);
    tree.add(dry_grass({skirt_grass.root, skirt_grass.tip, {1.5F * girth, 1.2}}, seed),
             placed({0, -0.3, -1.4F * girth}));
    return tree;
}

Mesh termite_mound(int seed) {
    constexpr Rgb earth = hex(0xc06830);
    Dice dice(seed);
    std::vector<Limb> chimneys;
    for (const float x : {-0.6F, -0.25F, 0.1F, 0.55F}) {
        const float height = dice.between(2.2F, 3.2F) - 2.4F * std::abs(x);
        chimneys.push_back({{x, 0.15, 0, 0.45},
                            {0.8F * x, height / 2, dice.spread(0.2F), 0.26},
                            {0.9F * x, height, 0, 0.08}});
    }
    Mesh mound = clay::sculpt(chimneys, 0.06F, 0.15F, sunny(earth)).decorate([=](SurfacePoint& point) {
        point.material.colour = earth * lerp(0.75F, 1.1F, noise(point.position * glm::vec3{9, 3, 9}));
    });
    mound.add(dry_grass({skirt_grass.root, skirt_grass.tip, {1.1, 0.7}}, seed), placed({0, -0.15, -0.8}));
    return mound;
}

Mesh kopje(int seed) {
    constexpr int tiers = 3;
    constexpr float tier_height = 3;
    Dice dice(seed);
    Mesh pile;
    for (int tier = 0; tier < tiers; ++tier) {
        const int stones = 4 - tier - tier / 2;
        for (int stone = 0; stone < stones; ++stone) {
            const glm::vec3 centre{(stone - (stones - 1) / 2.0F) * 3.7F + dice.spread(0.9F),
                                   1 + tier * tier_height, 2 + tier + dice.spread(1)};
            const glm::vec3 radii{dice.between(1.9F, 2.9F), dice.between(1.8F, 3), 2.4};
            pile.add(boulder(centre, radii, dice.spread(0.35F)));
        }
    }
    pile.decorate(paint_granite).add(fringe(8, dice));
    pile.add(acacia(9, 1, seed), placed({seed % 2 == 0 ? 5 : -5, 2.5, 4}, 0, 0.6F));
    return pile;
}

Mesh lion_rock() {
    Dice dice(2);
    Mesh rock = boulder({0, 6.4, 2}, {5.6, 2.4, 3}, 0);
    rock.add(boulder({-4, 1.8, 2}, {3.6, 3.8, 3}, 0.2F));
    rock.add(boulder({2.6, 1.6, 1}, {3.8, 3.6, 2.6}, -0.15F));
    rock.add(boulder({7.6, 2.4, 4}, {3, 4.4, 3}, -0.2F));
    rock.add(boulder({-8.6, 0.8, 1.5}, {2.6, 2, 2}, 0.1F));
    rock.decorate(paint_granite).add(fringe(11, dice));
    rock.add(lion(), placed({0.4, 8.6, 1.2}, 0, 3.6F));
    rock.add(acacia(8, -1.4F, 2), placed({-10, 1, 6}));
    return rock;
}

} // namespace sundrift::bake::savanna
