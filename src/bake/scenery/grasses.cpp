#include "scenery/grasses.hpp"

#include "scenery/foliage.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake {
namespace {

void add_stalk(Mesh& mesh, glm::vec3 foot, glm::vec3 reach, Rgb root, Rgb tip) {
    constexpr int joints = 4;
    constexpr float half_width = 0.024F;
    const glm::vec3 normal = unit(upward + reach * glm::vec3{2, 0, 2});
    const auto edge = [&](int joint, float side) {
        const float up = static_cast<float>(joint) / joints;
        const glm::vec3 middle = foot + reach * glm::vec3{up * (0.4F + 0.6F * up), up, up};
        return Vertex{middle + glm::vec3{side * half_width * (1 - 0.85F * up), 0, 0}, normal};
    };
    for (int joint = 0; joint < joints; ++joint) {
        const Material material{.colour = glm::mix(root, tip, joint / (joints - 1.0F)),
                                .emission = 0.45F,
                                .finish = Finish::leaf};
        mesh.add_triangle({edge(joint, -1), edge(joint, 1), edge(joint + 1, 1)}, material);
        mesh.add_triangle({edge(joint, -1), edge(joint + 1, 1), edge(joint + 1, -1)}, material);
    }
}

void add_grass(Mesh& mesh, glm::vec3 foot, float height, Dice& dice) {
    const glm::vec3 blade = (upward + dice.within({0.35, 0, 0.2})) * height;
    add_leaf(mesh, foot - upward * 0.1F, blade, {0.03, 0, 0}, unit({blade.x, 0.6, -0.3}),
             glm::mix(hex(0x3c9c38), hex(0xa8dc48), dice.unit()));
}

} // namespace

Mesh dry_grass(const Tussocks& tussocks, int seed) {
    constexpr int blades = 46;
    constexpr float tussock_spacing = 0.28F;
    const int count = 1 + static_cast<int>(2 * tussocks.size.x / tussock_spacing);
    Dice dice(seed);
    Mesh grass;
    for (int tussock = 0; tussock < count; ++tussock) {
        const float across = 2 * (tussock + dice.unit()) / count - 1;
        const glm::vec3 middle{across * tussocks.size.x, -0.05, dice.spread(0.4F)};
        const float height = tussocks.size.y * dice.between(0.7F, 1) * (1 - 0.5F * across * across);
        for (int blade = 0; blade < blades; ++blade) {
            const glm::vec3 lean = dice.within({tussocks.splay, 0, tussocks.splay});
            const glm::vec3 reach = unit(upward + lean) * (height * dice.between(0.5F, 1));
            const glm::vec3 foot = middle + lean * 0.2F;
            add_stalk(grass, foot, reach, tussocks.root, tussocks.tip * dice.between(0.8F, 1));
            if (reach.y > 0.9F * height) {
                add_leaf(grass, foot + reach * 0.96F, unit(upward + lean * 3.0F) * 0.26F, {0.03, 0, 0},
                         upward, tussocks.tip * 1.15F);
            }
        }
    }
    return grass;
}

Mesh lupins(Rgb first, Rgb second, int seed) {
    constexpr int spikes = 17;
    constexpr int florets = 54;
    Dice dice(seed);
    Mesh clump = garland({{-0.7, 0.15, 0}, {0, 0.25, -0.2}, {0.7, 0.15, 0}}, 0.3F,
                         {.shaded = hex(0x24883c), .leaf_length = 0.16F}, dice);
    for (int spike = 0; spike < spikes; ++spike) {
        const glm::vec3 foot = dice.within({0.7, 0, 0.35});
        const glm::vec3 stem = (upward + foot * 0.22F) * dice.between(0.85F, 1.5F);
        const Rgb colour = dice.chance(0.6F) ? first : second;
        clump.add(rod({foot, foot + stem}, 0.012F, sunny(hex(0x58a840))));
        for (int floret = 0; floret < florets; ++floret) {
            const float up = static_cast<float>(floret) / florets;
            const glm::vec3 out = level_direction(floret * golden_angle);
            const Material petal{.colour = glm::mix(colour, chalk, 0.45F * up * up), .emission = 0.4F};
            clump.add(ellipsoid(foot + stem * lerp(0.58F, 1.0F, up) + out * lerp(0.06F, 0.008F, up),
                                glm::vec3{lerp(0.032F, 0.018F, up)}, petal, 1, 2));
        }
    }
    return clump;
}

Mesh meadow(Rgb first, Rgb second, int seed) {
    constexpr int blades = 1100;
    constexpr int blades_per_flower = 3;
    constexpr glm::vec3 reach{3, 0, 1.2};
    Dice dice(seed);
    Mesh drift;
    for (int blade = 0; blade < blades; ++blade) {
        const glm::vec3 foot = dice.within(reach);
        const float edge = foot.x / reach.x;
        const float height = dice.between(0.4F, 0.85F) * (1 - 0.65F * edge * edge);
        add_grass(drift, foot, height, dice);
        if (blade % blades_per_flower == 0) {
            const Rgb colour = noise(foot * 1.1F, seed) + dice.spread(0.25F) < 0.55F ? first : second;
            const float radius = dice.between(0.04F, 0.07F);
            drift.add(bead(foot + upward * height * 0.9F, radius, {.colour = colour, .emission = 0.65F}));
        }
    }
    return drift;
}

} // namespace sundrift::bake
