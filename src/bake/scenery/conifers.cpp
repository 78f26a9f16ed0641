#include "scenery/conifers.hpp"

#include "scenery/foliage.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake {
namespace {

struct Bough {
    glm::vec3 root{0.0F};
    glm::vec3 out{0.0F};
    float length = 0;
    float droop = 0; ///< how far its tip hangs, over its length

    /// It sags, and lifts again at the tip.
    glm::vec3 at(float along) const {
        const float sag = droop * along * (1.5F - 0.5F * along * along);
        return root + (out * along - upward * sag) * length;
    }
    glm::vec3 across() const { return glm::cross(out, upward); }
    float half_width(float along) const {
        return (0.1F + 0.27F * length) * std::sin(half_turn * lerp(0.12F, 0.93F, along));
    }
};

/// A flat fan of sprigs, with more hanging beneath it.
void add_needles(Mesh& tree, const Bough& bough, const Conifer& kind, float sprig, Dice& dice) {
    constexpr float sprigs_per_patch = 13; // on each square as wide as a sprig is long
    const int sprigs =
        8 + static_cast<int>(sprigs_per_patch * bough.length * bough.half_width(0.5F) / (sprig * sprig));
    for (int index = 0; index < sprigs; ++index) {
        const float along = std::sqrt(dice.between(0.04F, 1));
        const float side = dice.spread(1);
        const bool hangs = index % 3 == 0;
        const glm::vec3 stalk = bough.at(along) + (bough.across() * side - upward * (0.4F * side * side)) *
                                                      bough.half_width(along);
        const glm::vec3 heading = unit(bough.out * (hangs ? 0.25F : 0.9F) + bough.across() * (0.8F * side) -
                                       upward * (hangs ? 1.2F : 0.3F) + dice.within(glm::vec3{0.18F}));
        const float fresh = along * along * (hangs ? 0.3F : 0.85F) + dice.between(0, 0.2F);
        const glm::vec3 breadth = unit(glm::cross(heading, {0, 0.4, -1})) * (0.17F * sprig);
        add_leaf(tree, stalk, heading * sprig, breadth, unit(bough.out + upward * (hangs ? 0.1F : 0.8F)),
                 glm::mix(kind.shaded, kind.sunlit, fresh));
    }
}

/// A lumpy pillow that lies along a bough.
Mesh snow_on(const Bough& bough, float load) {
    const auto surface = [&](float u, float v) {
        const float along = lerp(0.15F, 1.0F + 0.04F * load, v);
        const float girth = std::sqrt(std::max(0.0F, std::sin(half_turn * v * v))) * load;
        const glm::vec3 round = level_direction(u * full_turn);
        const glm::vec3 offset =
            bough.across() * round.x + upward * (0.5F * round.z + 0.34F - 0.4F * round.x * round.x);
        const float lumps = 0.72F + 0.6F * noise((bough.at(along) + offset * 0.5F) * 2.4F);
        return bough.at(along) + offset * (girth * lumps * bough.half_width(0.45F));
    };
    return grid({10, 12}, surface, {.colour = snow, .emission = 0.04F});
}

/// `sprig` is the length of its smallest parts, m.
Mesh conifer(float height, const Conifer& kind, float sprig, Dice& dice) {
    constexpr float crown_foot = 0.17F;
    const int whorls = kind.snow_load > 0 ? 10 : 13;
    const float reach = kind.spread * height;
    Mesh tree = lathe({}, {{0.036F * height, -0.2}, {0.022F * height, 0.6}, {0.02, height}},
                      matt(hex(0x845840)), Axis::y, 8);
    tree.add(lathe({}, {{0, crown_foot * height}, {0.4F * reach, crown_foot * height}, {0, 0.92F * height}},
                   matt(kind.shaded * 0.8F), Axis::y, 8));
    for (int whorl = 0; whorl < whorls; ++whorl) {
        const float up = static_cast<float>(whorl) / (whorls - 1);
        const int boughs = static_cast<int>(lerp(9.5F, 5.0F, up));
        const float level = lerp(crown_foot + 0.04F, 0.96F, up * (1.22F - 0.22F * up));
        for (int index = 0; index < boughs; ++index) {
            const Bough bough{
                .root = upward * height * (level + dice.spread(0.014F)),
                .out =
                    level_direction(whorl * golden_angle + full_turn * (index + dice.spread(0.25F)) / boughs),
                .length = reach * lerp(1.0F, 0.1F, up) * dice.between(0.8F, 1.12F),
                .droop = lerp(0.5F, 0.1F, up * up) + 0.22F * kind.snow_load,
            };
            add_needles(tree, bough, kind, sprig * lerp(1.0F, 0.7F, up), dice);
            if (kind.snow_load > 0 && dice.chance(0.9F)) {
                tree.add(snow_on(bough, kind.snow_load));
            }
        }
    }
    return tree;
}

} // namespace

Mesh spruce(float height, const Conifer& kind, int seed) {
    Dice dice(seed);
    return conifer(height, kind, 0.38F, dice);
}

Mesh spruce_wood(const Conifer& kind, int seed) {
    constexpr int trees = 8;
    constexpr float half_width = 9;
    Dice dice(seed);
    Mesh wood;
    for (int tree = 0; tree < trees; ++tree) {
        const float across = lerp(-1.0F, 1.0F, (tree + dice.unit()) / trees);
        const bool behind = tree % 2 == 0;
        const float height = dice.between(8, 12) + (behind ? 5 : 0) * (1 - across * across);
        Conifer own = kind;
        own.sunlit = glm::mix(kind.shaded, kind.sunlit, dice.between(0.7F, 1.25F));
        wood.add(conifer(height, own, 0.8F, dice), placed({across * half_width, -1.0, behind ? 4 : 0}));
    }
    return wood;
}

} // namespace sundrift::bake
