#include "landscapes/lavender/farms.hpp"

#include "scenery/building.hpp"
#include "scenery/stonework.hpp"
#include "scenery/trees.hpp"

namespace sundrift::bake::lavender {
namespace {

constexpr Rgb limestone = hex(0xf4f0cc);

constexpr ColourScheme scheme_with(Rgb shutters) {
    return {.wall = limestone,
            .trim = hex(0xfff4dc),
            .joinery = shutters,
            .roof = hex(0xe88858),
            .blossom = hex(0xff4060)};
}

Mesh round_tower(glm::vec3 foot, glm::vec2 radii, float height, Rgb cap) {
    Mesh tower =
        lathe(foot, {{radii.x + 0.15F, -skirt_depth}, {radii.y, height}}, sunny(limestone), Axis::y, 28)
            .decorate(stone_courses());
    const float eaves = radii.y + 0.45F;
    tower.add(lathe(foot + upward * height, {{radii.y, -0.1}, {eaves, 0}, {0, eaves * 1.2F}}, sunny(cap),
                    Axis::y, 28)
                  .decorate(stripes({44, 0}, {cap, cap * 0.82F})));
    return tower;
}

} // namespace

Mesh farm(int design) {
    constexpr std::array shutters{hex(0x58a0e8), hex(0x8878e8), hex(0x40b8b0)};
    const ColourScheme scheme = scheme_with(shutters.at(design));
    Dice dice(design);
    Mesh yard = stone_house({{}, {10, 7}, {Storey::entrance, Storey::shuttered}, design == 1}, scheme, dice);
    yard.add(stone_house({{8, 0, design == 1 ? 1.5 : -1.5}, {6.4, 7}, {Storey::arched}, design != 1}, scheme,
                         dice));
    if (design == 0) {
        yard.add(round_tower({-5.5, 0, 6}, {2, 1.9}, 9.5F, scheme.roof));
    } else if (design == 2) {
        yard.add(stone_tower(3.6F, 11.5F, TowerTop::tiles, scheme), placed({4, 0, 6}));
    }
    yard.add(garland({{-4.9, 0.4, -0.3}, {-4.8, 3, -0.3}, {-2, 3.3, -0.3}, {0.8, 3.1, -0.3}}, 0.45F,
                     {.blossom = scheme.blossom, .in_bloom = 0.45F, .leaf_length = 0.26F}, dice));
    return yard;
}

Mesh abbey() {
    const ColourScheme scheme = scheme_with(hex(0xd8c098));
    const std::vector nave{Storey::arched, Storey::arched, Storey::arched};
    Dice dice(7);
    Mesh church = stone_house({{-6, 0, 0}, {10, 18}, nave, true}, scheme, dice);
    church.add(stone_house({{8, 0, 3}, {18, 8}, {Storey::arched, Storey::arched}}, scheme, dice));
    church.add(stone_tower(5.6F, 21, TowerTop::tiles, scheme), placed({-1, 0, 9}));
    church.add(round_tower({-6, 0, -0.5}, {3, 3}, 4.6F, scheme.roof));
    church.add(cypress(13, 1), placed({-13.5, -1, 0}));
    church.add(cypress(10, 2), placed({13, -0.5, 0}));
    return church;
}

Mesh mill_tower() {
    constexpr float height = 12.6F;
    constexpr glm::vec2 radii{3.9, 2.7};
    Mesh mill = round_tower({}, radii, height, hex(0xd86848));
    mill.add(stone_window({0, 0, -radii.x}, {1.4, 2.6}, limestone));
    for (const float sill : {4.8F, 8.6F}) {
        mill.add(stone_window({0, sill, -lerp(radii.x, radii.y, sill / height)}, {0.8, 1.3}, limestone));
    }
    return mill;
}

Mesh mill_sails() {
    constexpr float reach = 10;
    constexpr float root = 1.9F;
    constexpr float breadth = 2.1F;
    constexpr int bars = 9;
    const Material spar = sunny(hex(0x804830));
    Mesh sail = block({-0.14, 0, -0.2}, {0.14, reach + 0.3F, 0}, spar);
    sail.add(panel(rectangle({0, root}, {breadth, reach}), 0.05F, vivid(hex(0xfff8e8))));
    sail.add(block({breadth - 0.05F, root, -0.05}, {breadth + 0.05F, reach, 0}, spar));
    for (int bar = 0; bar <= bars; ++bar) {
        const float y = lerp(root, reach, static_cast<float>(bar) / bars);
        sail.add(block({-0.5, y - 0.04F, -0.05}, {breadth, y + 0.04F, 0}, spar));
    }
    Mesh sails = bead({0, 0, -0.2}, 0.5F, spar);
    for (int arm = 0; arm < 4; ++arm) {
        sails.add(sail, rolled(arm * quarter_turn));
    }
    return sails;
}

Mesh beehives() {
    Mesh row;
    float x = -1.2F;
    for (const Rgb& paint : {hex(0x68b8f0), chalk, hex(0xffd048)}) {
        Mesh hive = box({0, 0.85, 0}, {0.36, 0.45, 0.36}, sunny(paint)).decorate([](SurfacePoint& point) {
            point.material.colour *= glm::fract(point.position.y / 0.3F) < 0.12F ? 0.7F : 1;
        });
        hive.add_pair(block({0.24, -0.4, -0.34}, {0.33, 0.4, 0.34}, sunny(timber)));
        hive.add(box({0, 0.52, -0.36}, {0.18, 0.025, 0.01}, matt(navy)));
        hive.add(lathe({0, 1.3, 0}, {{0.64, 0}, {0.64, 0.06}, {0, 0.32}}, sunny(hex(0xd86848)), Axis::y, 4)
                     .facet(),
                 placed({}, quarter_turn / 2));
        row.add(hive, placed({x, 0, 0}, -0.4F));
        x += 1.2F;
    }
    return row;
}

} // namespace sundrift::bake::lavender
