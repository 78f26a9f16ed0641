#include "landscapes/vineyard/town.hpp"

#include "scenery/building.hpp"
#include "scenery/stonework.hpp"
#include "scenery/trees.hpp"
#include "scenery/woodland.hpp"

namespace sundrift::bake::vineyard {
namespace {

constexpr Rgb ochre = hex(0xe8c888);
constexpr Rgb wine = hex(0xb81840);
constexpr Rgb gold = hex(0xffc828);
constexpr std::array wall_colours{hex(0xe8e8c8), hex(0xf8d860), hex(0xe8b068), hex(0xe8d8a0), hex(0xf0d0a0)};
constexpr std::array shutter_colours{hex(0x287858), hex(0x803828), hex(0x307888)};
constexpr Canopy ivy{hex(0x205838), hex(0x589030), hex(0xc0d048), LeafShape::oval, 0.36F};

ColourScheme ochre_scheme(Rgb wall) {
    return {.wall = wall,
            .trim = hex(0xffe8b8),
            .joinery = shutter_colours[0],
            .awning = wine,
            .roof = hex(0xd05c38),
            .blossom = hex(0xf83040)};
}

/// Swallow-tailed, with a gold roundel. It hangs from `top`.
Mesh banner(glm::vec3 top, glm::vec2 size) {
    const float half = size.x / 2;
    Mesh cloth;
    cloth.add_pair(panel({{0, 0}, {half, 0}, {half, -size.y}, {0, half - size.y}}, 0, vivid(wine)));
    cloth.add_pair(
        panel(rectangle({half * 0.78F, 0}, {half * 0.92F, half * 0.3F - size.y}), -0.02F, vivid(gold)));
    cloth.add(panel(circle({0, -size.y * 0.36F}, half * 0.52F), -0.02F, vivid(gold)));
    cloth.add(rod({{-half - 0.2F, 0, 0}, {half + 0.2F, 0, 0}}, 0.08F, sunny(gold)));
    return cloth.moved(placed(top));
}

/// A wall of `size` with an arch through it that is ringed with wedge stones. Its front is the plane z = 0.
Mesh stone_arch(glm::vec2 size, float span, float crown, float thickness) {
    constexpr int wedges = 24;
    const float radius = span / 2;
    const float ring = 0.45F + 0.055F * span;
    const glm::vec3 centre{0, crown - radius, 0};
    const glm::vec3 through{0, 0, thickness};
    const glm::vec3 proud{0, 0, -0.12};
    const auto on_ring = [&](float wedge, float out) {
        const float angle = half_turn * wedge / wedges;
        return centre + glm::vec3{std::cos(angle), std::sin(angle), 0} * out;
    };
    Mesh wall;
    Mesh dressings;
    wall.add_pair(block({radius, -1, 0}, {size.x / 2, size.y, thickness}, sunny(ochre)));
    dressings.add_pair(block({radius - 0.2F, centre.y - 0.5F, -0.25}, {size.x / 2, centre.y, thickness},
                             sunny(hex(0xffe0a8))));
    for (int wedge = 0; wedge < wedges; ++wedge) {
        const glm::vec3 from = on_ring(wedge, radius);
        const glm::vec3 to = on_ring(wedge + 1, radius);
        wall.add_quad(from, to, {to.x, size.y, 0}, {from.x, size.y, 0}, sunny(ochre));
        wall.add_quad(from, to, to + through, from + through, sunny(ochre * 0.8F));
        dressings.add_quad(from + proud, on_ring(wedge + 0.92F, radius) + proud,
                           on_ring(wedge + 0.92F, radius + ring) + proud,
                           on_ring(wedge, radius + ring) + proud,
                           sunny(wedge % 2 == 0 ? hex(0xffe0a8) : hex(0xe8a068)));
    }
    wall.decorate(stone_courses({1.2, 0.58})).add(dressings);
    return wall;
}

/// Only a few pixels to each window.
Mesh far_house(Dice& dice) {
    const glm::vec3 half{dice.between(2.8F, 4.6F), dice.between(6.0F, 9.5F), 3.5};
    Mesh house = box({}, half, sunny(dice.pick(wall_colours))).decorate([](SurfacePoint& point) {
        const glm::vec2 bay =
            glm::fract(glm::vec2{point.position.x + point.position.z, point.position.y} / glm::vec2{2.3, 3});
        point.material.colour *=
            bay.x < 0.32F && bay.y > 0.25F && bay.y < 0.7F ? Rgb{0.38, 0.3, 0.45} : Rgb{1.0F};
    });
    house.add(tiled_roof({2 * half.x + 1, 8}, 2.3F, {half.x * 0.6F, 0}, hex(0xd05c38)),
              placed(upward * half.y));
    return house;
}

Mesh curtain_wall(glm::vec3 from, glm::vec3 to, float height) {
    const glm::vec3 run = to - from;
    const glm::vec2 size{glm::length(run), 2};
    Mesh wall = stone_block({-size.x / 2, -skirt_depth, -1}, {size.x / 2, height, 1}, ochre);
    wall.add(battlements(size, ochre), placed(upward * height));
    return wall.moved(placed(lerp(from, to, 0.5F), std::atan2(-run.z, run.x)));
}

Mesh cathedral() {
    const Material tiles = sunny(hex(0xd85830));
    Mesh church = stone_block({-14, -8, -5}, {8, 12, 5}, hex(0xffe8c0));
    church.add(tiled_roof({23, 11}, 3, {10, 0}, tiles.colour), placed({-3, 12, 0}));
    church.add(
        lathe({}, {{6.2, 10}, {6.2, 18}, {6.7, 18.6}, {0, 18.6}}, sunny(hex(0xffe8c0)), Axis::y, 8).facet());
    church.add(ellipsoid({0, 18.6, 0}, {6, 8, 6}, tiles, 1, 8).decorate([](SurfacePoint& point) {
        point.material.colour = glm::fract(point.uv.x * 8) < 0.12F ? chalk : point.material.colour;
    }));
    church.add(lathe({0, 26, 0}, {{1, 0}, {1, 2.6}, {1.3, 2.6}, {0, 5}}, sunny(chalk)));
    return church;
}

} // namespace

Mesh town_house(int seed) {
    Dice dice(seed);
    ColourScheme scheme = ochre_scheme(wall_colours.at(seed % wall_colours.size()));
    scheme.joinery = shutter_colours.at(seed % shutter_colours.size());
    std::vector storeys{seed % 2 == 0 ? Storey::shops : Storey::entrance, Storey::balconies,
                        Storey::shuttered};
    if (seed % 3 == 0) {
        storeys.push_back(Storey::arched);
    }
    const glm::vec2 size{dice.between(6.4F, 8), 10};
    Mesh house = stone_house({{}, size, storeys, seed % 2 == 1}, scheme, dice);
    house.add(banner({-size.x / 2 - 1, 7.6, -0.2}, {1.3, 3.2}));
    return house;
}

Mesh watchtower(float height) {
    constexpr float width = 5.4F;
    Mesh tower = stone_tower(width, height, TowerTop::battlements, ochre_scheme(hex(0xe8b078)));
    tower.add(banner({0, height - 5, -width / 2 - 0.3F}, {2, 6}));
    return tower;
}

Mesh wine_estate() {
    const ColourScheme scheme = ochre_scheme(hex(0xf8c868));
    Dice dice(4);
    Mesh estate = stone_house({{}, {13, 8}, {Storey::arched, Storey::shuttered}}, scheme, dice);
    estate.add(stone_tower(4.6F, 13, TowerTop::tiles, scheme), placed({1, 0, 4}));
    estate.add(cypress(12, 1), placed({-8.5, -1, 0}));
    estate.add(cypress(10, 2), placed({8, -1, -1}));
    return estate;
}

Mesh citadel() {
    constexpr float radius = 58;
    constexpr float crag_height = 12;
    constexpr float summit = 22; // above the walls' foot
    constexpr int houses = 70;
    constexpr int bastions = 7;
    const auto on_hill = [](float across, float out) {
        const glm::vec3 plan = -level_direction(across * half_turn) * (out * radius);
        return plan * glm::vec3{1, 0, 0.6} + upward * (crag_height + summit * (1 - out));
    };
    Dice dice(5);
    Mesh town =
        panel({{-radius * 1.2F, -4}, {radius * 1.2F, -4}, {radius, crag_height}, {-radius, crag_height}}, 0,
              matt(ivy.deep));
    for (int house = 0; house < houses; ++house) {
        const glm::vec3 foot =
            on_hill(glm::fract(house * golden_share), 0.86F * std::sqrt((house + 1.0F) / houses));
        const float yaw = dice.between(0.1F, 0.6F);
        town.add(far_house(dice), placed(foot, yaw));
    }
    for (int bastion = 0; bastion < bastions; ++bastion) {
        const glm::vec3 foot = on_hill(bastion / (bastions - 1.0F), 1);
        town.add(stone_tower(6, 12, TowerTop::battlements, ochre_scheme(ochre)), placed(foot, 0.4F));
        if (bastion > 0) {
            town.add(curtain_wall(on_hill((bastion - 1) / (bastions - 1.0F), 1), foot, 5));
        }
    }
    for (const glm::vec2 tower : {glm::vec2{-33, 30}, {-21, 40}, {-12, 33}, {22, 42}, {35, 29}}) {
        const TowerTop top = tower.y > 35 ? TowerTop::tiles : TowerTop::battlements;
        town.add(stone_tower(5, tower.y, top, ochre_scheme(dice.pick(wall_colours))),
                 placed({tower.x, crag_height + 12, 0}, 0.5F));
    }
    town.add(cathedral(), placed({7, crag_height + summit + 2, 3}, 0.3F));
    Canopy woods = ivy;
    woods.leaf_length = 1.1F;
    for (int tree = 0; tree < 170; ++tree) {
        const float down = dice.unit();
        glm::vec3 crown = on_hill(glm::fract(tree * golden_share), lerp(1.1F, 1.26F, down));
        crown.y = lerp(crag_height - 1, -3.0F, down);
        town.add(leaf_spray(crown, {4.2, 3.2}, woods, dice.spread(0.5F), dice));
    }
    return town;
}

Mesh town_gate() {
    constexpr glm::vec2 gatehouse{22, 16};
    constexpr float tower_width = 7.5F;
    constexpr float tower_x = 14;
    Mesh gate = stone_arch(gatehouse, 18, 12.5F, 4);
    gate.add(battlements({gatehouse.x, 4}, ochre), placed({0, gatehouse.y, 2}));
    gate.add(banner({0, gatehouse.y + 0.5F, -0.6}, {2.4, 3.6}));
    Mesh side = curtain_wall({tower_x, 0, 2}, {30, 0, 2}, 9);
    side.add(stone_tower(tower_width, 21, TowerTop::battlements, ochre_scheme(ochre)),
             placed({tower_x, 0, 2}));
    side.add(banner({tower_x, 15.5, 1.7F - tower_width / 2}, {3, 8}));
    gate.add_pair(side);
    return gate;
}

Mesh bunting() {
    constexpr float pole = 11;
    constexpr float height = 9.4F;
    constexpr float sag = 1.5F;
    constexpr int pennants = 24;
    constexpr std::array colours{wine, gold, hex(0x1890a0), chalk};
    const auto on_string = [](float pennant) {
        const float across = 2 * pennant / pennants - 1;
        return glm::vec3{across * pole, height - sag * (1 - across * across), 0};
    };
    Mesh flags;
    flags.add_pair(rod({{pole, -0.5, 0}, {pole, height + 0.3F, 0}}, 0.1F, sunny(wine)));
    for (int pennant = 0; pennant < pennants; ++pennant) {
        flags.add(rod({on_string(pennant), on_string(pennant + 1)}, 0.025F, matt(navy)));
        flags.add_triangle(on_string(pennant + 0.1F), on_string(pennant + 0.9F),
                           on_string(pennant + 0.5F) - upward * 0.95F,
                           vivid(colours.at(pennant % colours.size())));
    }
    return flags;
}

Mesh aqueduct() {
    constexpr int great_arches = 7;
    constexpr int fallen_arches = 3; // of the upper tier, at its right end
    constexpr glm::vec2 great_bay{22, 17};
    constexpr glm::vec2 small_bay{5.5, 6.4};
    constexpr float half_length = great_arches * great_bay.x / 2;
    Dice dice(6);
    Mesh works;
    for (int arch = 0; arch < great_arches; ++arch) {
        works.add(stone_arch(great_bay, 18, 15, 3),
                  placed({(arch + 0.5F) * great_bay.x - half_length, 0, 0}));
    }
    for (int arch = 0; (arch + fallen_arches) * small_bay.x < 2 * half_length - 1; ++arch) {
        const glm::vec3 foot{(arch + 0.5F) * small_bay.x - half_length, great_bay.y, 0.4};
        works.add(stone_arch(small_bay, 3.7F, 4.8F, 2), placed(foot));
        for (int tuft = 0; tuft < 7 && arch % 3 != 1; ++tuft) {
            const glm::vec3 trailing{dice.spread(0.9F) + small_bay.x / 2, 0.3F - dice.between(0, 0.5F) * tuft,
                                     -0.9};
            works.add(leaf_spray(foot + trailing, glm::vec2{0.9, 0.7} * (1 - 0.08F * tuft), ivy, 0.2F, dice));
        }
    }
    const auto add_cornice = [&](float y, float right) {
        works.add(block({-half_length, y - 0.28F, -0.4}, {right, y + 0.28F, 3.2}, sunny(hex(0xffe0a8))));
    };
    add_cornice(great_bay.y, half_length);
    add_cornice(great_bay.y + small_bay.y, half_length - fallen_arches * small_bay.x);
    return works;
}

} // namespace sundrift::bake::vineyard
