#include "landscapes/jungle/flora.hpp"

#include "scenery/noise.hpp"

namespace sundrift::bake::jungle {
namespace {

constexpr Rgb young_leaf = hex(0x90e038);
constexpr Rgb old_leaf = hex(0x109850);
constexpr Rgb moss = hex(0x489038);

/// The rib of a leaf, which leaves the origin and bends over under its own weight.
struct Rib {
    float bearing = 0;
    float elevation = 0; ///< at its start, radians
    float droop = 0;     ///< how far it turns down by its tip, radians
    float length = 0;

    glm::vec3 onward(float along) const {
        const float angle = elevation - droop * along;
        return level_direction(bearing) * std::cos(angle) + upward * std::sin(angle);
    }
    glm::vec3 at(float along) const {
        const float chord = 2 * length / droop * std::sin(droop * along / 2);
        return onward(along / 2) * chord;
    }
    glm::vec3 across() const { return glm::cross(level_direction(bearing), upward); }
};

Mesh frond(const Rib& rib, Rgb colour) {
    constexpr int pairs = 20;
    Mesh mesh;
    for (int pair = 0; pair < pairs; ++pair) {
        const float share = (pair + 0.5F) / pairs;
        const float along = lerp(0.14F, 1.0F, share);
        const float reach = 0.24F * rib.length * std::sin(half_turn * lerp(0.26F, 0.98F, share));
        const glm::vec3 face = glm::cross(rib.across(), rib.onward(along));
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 heading = unit(rib.across() * side + rib.onward(along) * 0.3F - upward * 0.4F);
            add_leaf(mesh, rib.at(along), heading * reach, rib.onward(along) * (0.024F * rib.length),
                     unit(face + upward + rib.across() * (0.5F * side)),
                     glm::mix(colour, young_leaf, 0.5F * share));
        }
    }
    mesh.add(rod({rib.at(0), rib.at(0.33F), rib.at(0.67F), rib.at(1)}, 0.006F * rib.length, sunny(colour)));
    return mesh;
}

Mesh fern_crown(float frond_length, float lowest, Rgb colour, Dice& dice) {
    constexpr int fronds = 24;
    Mesh crown;
    for (int index = 0; index < fronds; ++index) {
        const float age = static_cast<float>(index) / (fronds - 1);
        const Rib rib{index * golden_angle + dice.spread(0.3F), lerp(1.45F, lowest, age),
                      dice.between(1.1F, 1.6F), frond_length * dice.between(0.85F, 1.1F)};
        crown.add(frond(rib, colour * lerp(1.15F, 0.8F, age)));
    }
    return crown;
}

struct Blade {
    float half_width = 0;
    Rgb leaf{0.0F};
    Rgb veins{0.0F};
    float vein_count = 0;
    float tears = 0; ///< 0..1: how ragged its edge is
};

/// A broad leaf whose halves hang from its rib. `outline` is its width along its length.
Mesh broad_leaf(const Rib& rib, const Profile& outline, const Blade& blade, int seed) {
    constexpr int strips = 22;
    Mesh leaf;
    for (const float side : {-1.0F, 1.0F}) {
        const auto surface = [&](float u, float v) {
            const bool torn =
                cell_value(static_cast<int>(std::lround(v * strips)), side > 0, seed) < 0.3F * blade.tears;
            const float out = u * blade.half_width * outline(v) * (torn ? 0.5F : 1);
            const glm::vec3 back = glm::cross(rib.onward(v), rib.across());
            return rib.at(v) + (rib.across() * side + back * (0.6F * u - 0.15F)) * out;
        };
        leaf.add(grid({3, strips}, surface, {.colour = blade.leaf, .gloss = 0.3F, .emission = 0.22F}));
    }
    return leaf.decorate([=](SurfacePoint& point) {
        const float vein = glm::fract((point.uv.y - 0.14F * point.uv.x) * blade.vein_count);
        const float pale = std::max(smooth_ramp(0.12F, 0.05F, point.uv.x),
                                    smooth_ramp(0.2F, 0.05F, vein) * (0.75F - 0.6F * point.uv.x));
        point.material.colour = glm::mix(blade.leaf * (0.9F + 0.16F * vein), blade.veins, pale);
    });
}

Mesh paddle(const Rib& rib, float tears, Rgb colour, int seed) {
    const Profile outline{{0, 0.05}, {0.17, 0.07}, {0.32, 0.85}, {0.6, 1}, {0.9, 0.7}, {1, 0.05}};
    return broad_leaf(rib, outline, {0.21F * rib.length, colour, hex(0xc8f060), 20, tears}, seed);
}

void paint_bark(SurfacePoint& point) {
    const float grain = noise(point.position * glm::vec3{5, 0.35, 5});
    const float damp = 0.7F * noise(point.position * glm::vec3{1.1, 0.3, 1.1}, 1) +
                       0.3F * noise(point.position * glm::vec3{12, 5, 12});
    const Rgb bark = glm::mix(hex(0x6c4838), hex(0xc89c78), grain);
    point.material.colour = glm::mix(bark, moss * (0.7F + 0.4F * grain), smooth_ramp(0.52F, 0.62F, damp));
}

Mesh limb(const std::vector<glm::vec3>& path, float thick, float thin) {
    return tapered(path, thick, thin, matt(timber), {8, 10});
}

/// A flattened dome of clumps.
Mesh crown(glm::vec3 centre, float radius, const Foliage& foliage, Dice& dice) {
    constexpr int clumps = 9;
    Mesh mesh;
    for (int clump = 0; clump < clumps; ++clump) {
        const float out = std::sqrt(static_cast<float>(clump) / clumps);
        const glm::vec3 offset =
            level_direction(clump * golden_angle) * (0.78F * out) + upward * (0.42F * (1 - out * out));
        const float size = radius * dice.between(0.36F, 0.5F);
        mesh.add(leaf_clump(centre + offset * radius, {size, size * 0.66F, size}, foliage, dice));
    }
    return mesh;
}

} // namespace

Mesh liana(glm::vec3 top, float length, Dice& dice) {
    constexpr float leaf_spacing = 0.11F;
    const std::vector<glm::vec3> path{top, top - upward * (length / 2) + dice.within({0.2, 0, 0.2}),
                                      top - upward * length};
    Mesh vine = rod(path, 0.03F, matt(old_leaf));
    const int leaves = static_cast<int>(length / leaf_spacing);
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const float along = static_cast<float>(leaf) / leaves;
        const glm::vec3 heading = unit(dice.within({1, 0, 0.4}) - upward * 0.8F) * lerp(0.5F, 0.26F, along);
        add_leaf(vine, along_curve(path, along), heading, glm::cross(heading, {0, 0, 0.3}),
                 unit({heading.x, 0.4, -0.3}), glm::mix(old_leaf, young_leaf, dice.unit()));
    }
    return vine;
}

Mesh forest_giant(float height, float lean, const Foliage& foliage, int seed) {
    constexpr int limbs = 7;
    constexpr float buttresses = 7;
    Dice dice(seed);
    const glm::vec3 fork{0.4F * lean, 0.62F * height, 0};
    const auto girth = [=](float round, float up) {
        const float fin =
            std::pow(0.5F + 0.5F * std::cos(round * buttresses * full_turn + seed + 2 * up), 3.0F);
        return lerp(0.85F, 0.55F, up) + fin * (0.1F + 2.7F * std::exp(-7.5F * up));
    };
    Mesh wood = tube({{0, -0.5, 0}, fork * glm::vec3{0.25, 0.5, 0}, fork}, girth, matt(timber), {70, 30});
    Mesh leaves = crown({lean, 0.9F * height, 1}, 0.2F * height, foliage, dice);
    for (int index = 0; index < limbs; ++index) {
        const glm::vec3 out = level_direction(index * golden_angle + seed) * glm::vec3{1, 0, 0.55};
        const float age = static_cast<float>(index) / limbs;
        const glm::vec3 end = glm::vec3{lean, 0, 0} +
                              (out * lerp(0.2F, 0.36F, age) + upward * lerp(0.88F, 0.64F, age)) * height;
        const glm::vec3 root = fork * lerp(0.98F, 0.76F, age);
        wood.add(limb({root, lerp(root, end, 0.55F) - upward * 0.5F, end}, 0.46F, 0.14F));
        leaves.add(crown(end, height * dice.between(0.13F, 0.17F), foliage, dice));
        for (int vine = 0; vine < 3; ++vine) {
            const glm::vec3 top = end + dice.within({2.2, 0, 1});
            leaves.add(liana(top, dice.between(2.5F, 0.32F * height), dice));
        }
    }
    for (const float up : {0.42F, 0.7F}) {
        const glm::vec3 perch = fork * glm::vec3{up * up, up, 0} + glm::vec3{dice.spread(0.7F), 0, -0.6};
        leaves.add(fern_crown(1.3F, 0.3F, old_leaf, dice), placed(perch));
    }
    leaves.add(fern(1.7F, old_leaf, seed), placed({dice.spread(1.6F), -0.3, -2}));
    wood.decorate(paint_bark).add(leaves);
    return wood;
}

Mesh canopy(const Foliage& emergent, int seed) {
    constexpr int tiers = 3;
    Dice dice(seed);
    Mesh mesh;
    for (int tier = 0; tier < tiers; ++tier) {
        const int crowns = tiers + 1 - tier;
        for (int index = 0; index < crowns; ++index) {
            Foliage foliage = tier == tiers - 1 && index == 0 ? emergent : emerald;
            foliage.sunlit = glm::mix(foliage.sunlit, index % 2 == tier % 2 ? hex(0xb8e838) : hex(0x20b878),
                                      dice.between(0.1F, 0.7F));
            foliage.leaf_length = 0.7F;
            const glm::vec3 centre =
                glm::vec3{4.6F * (index - (crowns - 1) / 2.0F), 3.7F * tier, 2.5F * tier} +
                dice.within({0.9, 0.8, 0});
            mesh.add(crown(centre, dice.between(3.6F, 4.4F), foliage, dice));
        }
    }
    mesh.add(ellipsoid({0, 2, 6}, {6.5, 5.5, 2}, matt(emerald.shaded * 0.7F), 1, 6));
    mesh.add(tree_fern(9, 1, seed), placed({seed % 2 == 0 ? 5 : -6, 0, 0}, 0, 1.25F));
    return mesh;
}

Mesh fern(float frond_length, Rgb colour, int seed) {
    Dice dice(seed);
    return fern_crown(frond_length, 1.0F, colour, dice);
}

Mesh tree_fern(float height, float lean, int seed) {
    Dice dice(seed);
    const glm::vec3 top{lean, height, 0};
    Mesh tree = limb({{0, -0.3, 0}, top * glm::vec3{0.65, 0.5, 0}, top}, 0.26F, 0.16F);
    tree.decorate([](SurfacePoint& point) {
        point.material.colour = glm::mix(hex(0x543828), hex(0xa87040), noise(point.position * 12.0F));
    });
    tree.add(fern_crown(3.1F, 0.25F, hex(0x30b848), dice), placed(top));
    return tree;
}

Mesh banana(float height, int seed) {
    constexpr int leaves = 15;
    constexpr int fruit = 30;
    Dice dice(seed);
    const glm::vec3 top{dice.spread(0.3F), 0.48F * height, 0};
    Mesh plant = limb({{0, -0.3, 0}, top}, 0.22F, 0.11F).decorate([](SurfacePoint& point) {
        point.material.colour = glm::mix(hex(0x907838), hex(0x98cc48),
                                         point.uv.y * 0.6F + 0.4F * noise(point.uv * glm::vec2{14, 2}));
    });
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const float age = static_cast<float>(leaf) / (leaves - 1);
        const Rib rib{leaf * golden_angle + seed, lerp(1.55F, 0.7F, age), lerp(0.6F, 1.9F, age),
                      height * dice.between(0.54F, 0.66F)};
        plant.add(paddle(rib, age, glm::mix(hex(0x78d838), old_leaf, age), dice.seed()),
                  placed(top - upward * (0.4F * age)));
    }
    for (int finger = 0; finger < fruit; ++finger) {
        const glm::vec3 centre = top + glm::vec3{0.4, -0.35F - 0.022F * finger, -0.4} +
                                 level_direction(finger * golden_angle) * 0.16F;
        plant.add(ellipsoid(centre, {0.05, 0.14, 0.05}, vivid(hex(0xffd828) * dice.between(0.8F, 1)), 1, 4));
    }
    return plant;
}

Mesh elephant_ears(Rgb leaf, Rgb veins, int seed) {
    constexpr int leaves = 15;
    const Profile outline{{0, 0.5}, {0.1, 0.86}, {0.3, 1}, {0.7, 0.6}, {1, 0}};
    Dice dice(seed);
    Mesh plant;
    for (int index = 0; index < leaves; ++index) {
        const float age = static_cast<float>(index) / (leaves - 1);
        const float across = 2 * glm::fract(index * golden_share) - 1;
        const glm::vec3 top{across * lerp(0.6F, 1.25F, age), lerp(2.0F, 0.6F, age), -0.9F * age};
        const Rib rib{-quarter_turn + 0.9F * across, dice.between(-0.6F, -0.2F), 0.8F,
                      dice.between(0.8F, 1.1F)};
        plant.add(rod({-upward * 0.1F, top * glm::vec3{0.4, 0.65, 0.3}, top}, 0.022F, sunny(old_leaf)));
        plant.add(
            broad_leaf(rib, outline, {0.42F * rib.length, leaf * dice.between(0.8F, 1.15F), veins, 6}, 0),
            placed(top));
    }
    return plant;
}

Mesh heliconia(Rgb bract, Rgb tip, int seed) {
    constexpr int leaves = 16;
    constexpr int spikes = 6;
    constexpr int bracts = 8;
    Dice dice(seed);
    Mesh plant;
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const Rib rib{leaf * golden_angle, dice.between(1.0F, 1.5F), dice.between(0.5F, 1.2F),
                      dice.between(1.3F, 2.1F)};
        plant.add(paddle(rib, 0, glm::mix(old_leaf, young_leaf, 0.4F * dice.unit()), 0),
                  placed({dice.spread(0.5F), -0.15, 0.3}));
    }
    for (int spike = 0; spike < spikes; ++spike) {
        const glm::vec3 foot{1.3F * ((spike + 0.5F) / spikes - 0.5F), 0, -0.6};
        const glm::vec3 stem = glm::vec3{0.6F * foot.x, 1, 0} * dice.between(1.2F, 2.2F);
        plant.add(rod({foot, foot + stem}, 0.018F, sunny(bract)));
        for (int index = 0; index < bracts; ++index) {
            const float up = static_cast<float>(index) / (bracts - 1);
            const glm::vec3 root = foot + stem - unit(stem) * (0.7F * (1 - up));
            const glm::vec3 claw = glm::vec3{index % 2 == 0 ? 1 : -1, 0.75, 0} * lerp(0.26F, 0.12F, up);
            const auto girth = [](float, float along) { return 0.075F * (1 - along * along); };
            plant.add(
                tube({root, root + claw * glm::vec3{0.6, 0.35, 0}, root + claw}, girth, vivid(bract), {6, 4})
                    .decorate(stripes({0, 3}, {bract, bract, tip})));
        }
    }
    return plant;
}

} // namespace sundrift::bake::jungle
