#include "landscapes/harbour/street.hpp"

#include "landscapes/harbour/palette.hpp"
#include "scenery/facade.hpp"
#include "scenery/steelwork.hpp"

namespace sundrift::bake::harbour {

Mesh lantern_post() {
    constexpr float arm_height = 4.7F;
    constexpr float reach = 0.75F;
    const Material iron = glossy(hex(0x1c4c44));
    Dice dice(1);
    Mesh post = lathe({}, {{0.22, -0.3}, {0.2, 0.7}, {0.1, 1}, {0.06, 5.6}, {0, 6}}, iron, Axis::y, 10);
    Mesh arm =
        rod({{0, arm_height - 0.7F, 0}, {0.5, arm_height - 0.55F, 0}, {reach, arm_height, 0}}, 0.04F, iron);
    arm.add(lathe({reach, arm_height, 0}, {{0.13, 0}, {0.26, 0.55}}, vivid(hex(0xfff4c8)), Axis::y, 6));
    arm.add(lathe({reach, arm_height, 0}, {{0.33, 0.55}, {0.08, 0.8}, {0, 1}}, iron, Axis::y, 6));
    post.add_pair(arm);
    post.add(leaf_clump({0, 3.1, 0}, {0.55, 0.4, 0.55}, climber(signal_red), dice));
    return post;
}

Mesh street_tree(int seed) {
    constexpr int clumps = 20;
    constexpr Foliage leaves{.shaded = hex(0x1c6c40), .sunlit = hex(0xa8d840), .leaf_length = 0.24F};
    Dice dice(seed);
    Mesh tree = lathe({}, {{0.3, -0.4}, {0.19, 0.6}, {0.12, 5}}, matt(hex(0x605048)), Axis::y, 8);
    for (int clump = 0; clump < clumps; ++clump) {
        const float up = (clump + 0.5F) / clumps;
        const float spread = 1.6F * std::sin(lerp(0.9F, half_turn, up));
        const glm::vec3 centre =
            level_direction(clump * golden_angle) * spread + upward * lerp(3.5F, 7.0F, up);
        tree.add(rod({upward * (centre.y * 0.6F), centre}, 0.05F, matt(hex(0x605048))));
        const float radius = dice.between(0.7F, 1.05F);
        tree.add(leaf_clump(centre, glm::vec3{1, 0.85, 1} * radius, leaves, dice));
    }
    return tree;
}

Mesh bunting(int seed) {
    constexpr int flags = 21;
    constexpr glm::vec3 left{-11, 9, 0};
    constexpr glm::vec3 right{11, 9, 0};
    constexpr float sag = 1.3F;
    constexpr std::array dyes{signal_red, ochre, marine_blue};
    Dice dice(seed);
    Mesh line = cable(left, right, sag, 0.035F, matt(tar));
    line.add_pair(rod({{right.x, -0.4, 0}, right + upward * 0.3F}, 0.09F, whitewash));
    for (int flag = 0; flag < flags; ++flag) {
        const glm::vec3 from = along_cable(left, right, sag, (flag + 0.15F) / flags);
        const glm::vec3 to = along_cable(left, right, sag, (flag + 0.85F) / flags);
        const glm::vec3 drop{dice.between(0, 0.18F), -0.85, 0};
        const glm::vec3 taper = flag % 2 == 0 ? (to - from) * 0.48F : glm::vec3{0.0F};
        const glm::vec2 fields = dice.pick(std::array<glm::vec2, 4>{{{1, 1}, {2, 2}, {1, 3}, {3, 1}}});
        Mesh cloth;
        cloth.add_quad(from, to, to + drop - taper, from + drop + taper, vivid(chalk));
        line.add(cloth.decorate(
            stripes(flag % 2 == 0 ? glm::vec2{1} : fields, {dyes.at(flag % dyes.size()), chalk})));
    }
    return line;
}

} // namespace sundrift::bake::harbour
