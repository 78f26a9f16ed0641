#include "landscapes/autumn/undergrowth.hpp"

#include "scenery/foliage.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::autumn {
namespace {

constexpr Rgb heartwood = hex(0xf0c888);

/// A midrib with leaflets to each side, which shorten towards its tip.
void add_frond(Mesh& mesh, const std::vector<glm::vec3>& rib, glm::vec2 leaflet, Rgb root, Rgb tip) {
    constexpr int pairs = 13;
    for (int pair = 1; pair <= pairs; ++pair) {
        const float along = static_cast<float>(pair) / pairs;
        const glm::vec3 place = along_curve(rib, along);
        const glm::vec3 onward = unit(place - along_curve(rib, along - 0.05F));
        const glm::vec3 across = unit(glm::cross(onward, {0, 0.7, -0.7}));
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 length =
                unit(across * side + onward * 0.7F - upward * 0.3F) * (leaflet.x * (1.2F - along));
            add_leaf(mesh, place, length, onward * leaflet.y, unit(upward + onward * 0.8F),
                     glm::mix(root, tip, along));
        }
    }
}

Mesh pumpkin(float radius, Rgb skin) {
    constexpr float lobes = 10;
    const auto rind = [=](float u, float v) {
        const float bulge = 0.88F + 0.12F * std::sqrt(std::abs(std::sin(u * lobes * half_turn)));
        const float girth = std::pow(std::abs(std::sin(v * half_turn)), 0.75F);
        return (level_direction(u * full_turn) * (girth * bulge) +
                upward * (0.62F - 0.72F * std::cos(v * half_turn))) *
               radius;
    };
    Mesh fruit =
        grid({40, 8}, rind, {.colour = skin, .gloss = 0.25F, .emission = 0.35F})
            .decorate([](SurfacePoint& point) {
                point.material.colour *=
                    lerp(0.68F, 1.0F, ramp(0.0F, 0.4F, std::abs(std::sin(point.uv.x * lobes * half_turn))));
            });
    fruit.add(rod({upward * radius * 1.25F, glm::vec3{0.1, 1.65, 0} * radius}, radius * 0.1F,
                  sunny(hex(0x587030))));
    return fruit;
}

} // namespace

Mesh dark_fir(float height, int seed) {
    constexpr int boughs = 230;
    constexpr float bare_trunk = 1.8F;
    const float spread = height * 0.21F;
    Dice dice(seed);
    Mesh tree = bough({{0, -0.5, 0}, {0, height, 0}}, 0.3F, 0.03F, {});
    tree.add(lathe({}, {{spread * 0.55F, bare_trunk}, {0, height * 0.92F}}, matt(hex(0x103838)), Axis::y, 8));
    for (int index = 0; index < boughs; ++index) {
        const float down = std::pow((index + 1.0F) / boughs, 0.7F);
        const glm::vec3 root = upward * lerp(height, bare_trunk + 1, down);
        const float length = (0.25F + spread * down) * dice.between(0.72F, 1.1F);
        const glm::vec3 out = level_direction(index * golden_angle) * length;
        const std::vector rib{root, root + out * 0.55F - upward * (0.36F * length * down),
                              root + out - upward * (0.42F * length * down)};
        add_frond(tree, rib, {0.3F + 0.6F * down, 0.08}, hex(0x0c4044),
                  glm::mix(hex(0x207860), hex(0x68a858), dice.unit()));
    }
    return tree;
}

Mesh bracken(Rgb colour, int seed) {
    constexpr int fronds = 26;
    Dice dice(seed);
    Mesh plant;
    for (int frond = 0; frond < fronds; ++frond) {
        const float age = static_cast<float>(frond) / fronds;
        const glm::vec3 foot{dice.spread(0.4F), -0.1, 0};
        const glm::vec3 out = level_direction(frond * golden_angle) * lerp(0.4F, 1.05F, age);
        const glm::vec3 rise = upward * lerp(1.15F, 0.5F, age);
        add_frond(plant, {foot, foot + out * 0.4F + rise * 0.8F, foot + out + rise}, {0.26, 0.035},
                  colour * 0.6F, colour * dice.between(0.95F, 1.2F));
    }
    return plant;
}

Mesh pumpkins(int count, int seed) {
    constexpr std::array skins{hex(0xff7810), hex(0xff9418), hex(0xf86010), hex(0xf8e8c0)};
    Dice dice(seed);
    Mesh patch = garland({{-0.33F * count, 0.05, 0.3}, {0.33F * count, 0.05, 0.3}}, 0.26F,
                         {.leaf_length = 0.22F}, dice);
    for (int index = 0; index < count; ++index) {
        const glm::vec3 foot{(index - (count - 1) / 2.0F) * 0.68F, 0, index % 2 == 0 ? 0 : -0.5F};
        const float radius = index % 2 == 0 ? dice.between(0.42F, 0.56F) : dice.between(0.26F, 0.34F);
        patch.add(pumpkin(radius, skins.at(index % skins.size())), placed(foot));
    }
    return patch;
}

Mesh toadstools() {
    Mesh group = bough({{0, -0.3, 0.3}, {0, 0.75, 0.3}}, 0.62F, 0.36F,
                       {.marks = hex(0x589038), .grain = {4, 2, 4}, .marked = 0.4F});
    group.add(lathe({0, 0.75, 0.3}, {{0.36, 0}, {0, 0.04}}, sunny(heartwood)));
    Mesh toadstool = rod({{0, -0.2, 0}, {0, 0.8, 0}}, 0.11F, sunny(chalk));
    toadstool.add(lathe({0, 0.72, 0}, {{0.1, 0.04}, {0.52, 0}, {0.46, 0.16}, {0.28, 0.32}, {0, 0.38}},
                        sunny(hex(0xf02020)))
                      .decorate([](SurfacePoint& point) {
                          const bool wart = noise(point.position * 11.0F) > 0.7F;
                          point.material.colour = wart ? chalk : point.material.colour;
                      }));
    group.add(toadstool, placed({-0.75, 0, -0.2}, 0, 0.7F));
    group.add(toadstool, placed({-0.3, 0, -0.5}, 1, 0.4F));
    group.add(toadstool, placed({0.7, 0, -0.3}, 2, 0.55F));
    return group;
}

Mesh log_pile() {
    constexpr int lowest_row = 5;
    constexpr float radius = 0.27F;
    Mesh log = lathe({}, {{0, -1}, {radius, -1}, {radius, 1}}, sunny(heartwood), Axis::z, 14)
                   .decorate([=](SurfacePoint& point) {
                       const float out = glm::length(glm::vec2{point.position}) / radius;
                       point.material.colour =
                           out > 0.86F ? hex(0x704430) : heartwood * (glm::fract(out * 4) < 0.3F ? 0.82F : 1);
                   });
    Dice dice(1);
    Mesh pile;
    for (int row = 0; row < lowest_row - 1; ++row) {
        for (int place = 0; place < lowest_row - row; ++place) {
            const glm::vec3 middle{(2 * place + row - lowest_row + 1) * radius, (0.6F + 1.72F * row) * radius,
                                   dice.spread(0.15F)};
            pile.add(log, placed({}, 0.4F) * placed(middle));
        }
    }
    return pile;
}

} // namespace sundrift::bake::autumn
