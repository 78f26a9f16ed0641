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
constexpr Material dark_bark = sunny(hex(0x583828));
constexpr Rgb straw = hex(0xd0a050);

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
    stone.add(ellipsoid({}, radii, {}, 0.72F, 14), placed(centre) * turned({}, {0, 0, 1}, tilt));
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

Mesh thatch(glm::vec3 eaves, float radius, float rise) {
    constexpr int tiers = 4;
    Mesh roof;
    for (int tier = 0; tier < tiers; ++tier) {
        const float up = static_cast<float>(tier) / tiers;
        roof.add(lathe(eaves + upward * (up * rise),
                       {{0, 0.1F * rise}, {radius * (1 - up), 0}, {0, rise * (1 - up) * 0.8F}}, {}));
    }
    return roof.decorate([](SurfacePoint& point) {
        point.material = sunny(straw * lerp(0.7F, 1.1F, noise(point.uv * glm::vec2{150, 4})));
    });
}

/// Bands of zigzags on mud plaster, `teeth` of them round a lathe.
Decal zigzags(float teeth, Rgb paint) {
    return [=](SurfacePoint& point) {
        const std::array bands{hex(0xa85028), hex(0xfff0d0), paint, hex(0x302020), hex(0xf0b030)};
        const float band = point.position.y * 2.4F + 2 * std::abs(glm::fract(point.uv.x * teeth) - 0.5F) + 4;
        point.material = {.colour = bands.at(static_cast<std::size_t>(band) % bands.size()),
                          .emission = 0.4F};
    };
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

Mesh rondavel(Rgb paint) {
    constexpr float radius = 2.7F;
    constexpr float eaves = 2.7F;
    Mesh hut = lathe({}, {{radius, -0.5}, {radius, eaves + 0.2F}}, {}).decorate(zigzags(14, paint));
    hut.add(thatch(upward * eaves, radius + 0.9F, 3.4F));
    hut.add(block({-0.75, -0.4, -radius - 0.05F}, {0.75, 2.2, 0}, dark_bark));
    hut.add(panel(rectangle({-0.55, -0.3}, {0.55, 2}), -radius - 0.08F,
                  {.colour = hex(0xffc050), .emission = 1}));
    return hut;
}

Mesh thatched_pier() {
    Mesh pier = lathe({}, {{1.05, -0.4}, {0.85, 6.8}}, {}).decorate(zigzags(6, hex(0x108880)));
    pier.add(thatch(upward * 9.1F, 1.7F, 2));
    return pier;
}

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
