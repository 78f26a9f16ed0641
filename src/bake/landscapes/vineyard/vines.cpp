#include "landscapes/vineyard/vines.hpp"

#include "scenery/noise.hpp"
#include "scenery/people.hpp"

namespace sundrift::bake::vineyard {
namespace {

constexpr Rgb oak = hex(0xc08448);
constexpr Rgb iron = hex(0x483c48);
constexpr Canopy turning_leaves{hex(0x586020), hex(0xc0a820), hex(0xffe050), LeafShape::lobed};
constexpr Canopy copper_leaves{hex(0x602828), hex(0xc86020), hex(0xffb840), LeafShape::lobed};

Material grape_skin(Dice& dice) {
    return {.colour = glm::mix(hex(0x482080), hex(0x9040b0), dice.unit()), .gloss = 0.4F, .emission = 0.35F};
}

Mesh bunch(glm::vec3 stalk, Dice& dice) {
    constexpr int grapes = 14;
    Mesh cluster;
    for (int grape = 0; grape < grapes; ++grape) {
        const float down = static_cast<float>(grape) / grapes;
        const glm::vec3 place =
            level_direction(grape * golden_angle) * (0.11F * (1 - down)) - upward * (0.34F * down * down);
        cluster.add(ellipsoid(stalk + place, glm::vec3{0.05F}, grape_skin(dice), 1, 3));
    }
    return cluster;
}

Mesh heap_of_grapes(glm::vec3 centre, glm::vec3 radii, Dice& dice) {
    Mesh heap = ellipsoid(centre, radii * 0.9F, matt(hex(0x381860)), 1, 4);
    for (int grape = 0; grape < static_cast<int>(260 * radii.x); ++grape) {
        const glm::vec3 out = dice.direction();
        heap.add(ellipsoid(centre + glm::vec3{out.x, std::abs(out.y), -std::abs(out.z)} * radii,
                           glm::vec3{0.07F}, grape_skin(dice), 1, 3));
    }
    return heap;
}

Mesh staked_vine(Canopy leaves, float leaf_length, Dice& dice) {
    constexpr int sprays = 12;
    leaves.leaf_length = leaf_length;
    Mesh plant = block({0.05, -0.3, 0.05}, {0.13, 2.05, 0.13}, sunny(oak));
    plant.add(bough({{-0.05, -0.3, 0}, {dice.spread(0.14F), 0.4, 0}, {0, 1, 0}}, 0.1F, 0.05F, {}));
    for (int spray = 0; spray < sprays; ++spray) {
        const float up = static_cast<float>(spray) / sprays;
        const glm::vec3 centre{(spray % 2 == 0 ? 0.36F : -0.36F) * (1.1F - up * up), lerp(0.65F, 1.75F, up),
                               dice.spread(0.2F)};
        plant.add(leaf_spray(centre, {0.36, 0.3}, leaves, lerp(-0.5F, 0.6F, up), dice));
    }
    return plant;
}

/// About its own axis, y, from its middle.
Mesh cask(float radius, float half_length) {
    const float head = radius * 0.82F;
    return lathe({},
                 {{0, 0.05F - half_length},
                  {head - 0.04F, 0.05F - half_length},
                  {head, -half_length},
                  {radius * 0.96F, -half_length * 0.45F},
                  {radius, 0},
                  {radius * 0.96F, half_length * 0.45F},
                  {head, half_length}},
                 sunny(oak))
        .decorate([=](SurfacePoint& point) {
            const float along = std::abs(point.position.y) / half_length;
            const bool on_head = std::hypot(point.position.x, point.position.z) < head - 0.05F;
            const float stave = on_head ? point.position.x / 0.17F + 9 : point.uv.x * 20;
            const bool hoop = !on_head && (along > 0.86F || std::abs(along - 0.42F) < 0.07F);
            const float tone =
                glm::fract(stave) < 0.1F ? 0.6F : lerp(0.85F, 1.15F, cell_value(static_cast<int>(stave), 0));
            point.material.colour = hoop ? iron : oak * tone;
        });
}

Mesh cart_wheel(glm::vec3 hub, float radius) {
    constexpr int spokes = 12;
    const Material paint = sunny(hex(0xd83830));
    Mesh wheel = lathe(hub, {{radius - 0.12F, -0.05}, {radius, -0.05}, {radius, 0.05}}, paint, Axis::z);
    wheel.add(bead(hub, 0.14F, matt(iron)));
    for (int spoke = 0; spoke < spokes; ++spoke) {
        wheel.add(rod({hub, hub + upward * (radius - 0.05F)}, 0.03F, paint),
                  turned(hub, {0, 0, 1}, full_turn * spoke / spokes));
    }
    return wheel;
}

} // namespace

Mesh vine(int seed) {
    Dice dice(seed);
    Mesh plant = staked_vine(vine_leaves, 0.17F, dice);
    for (const float x : {-0.42F, -0.08F, 0.36F}) {
        plant.add(bunch({x, dice.between(0.85F, 1.25F), -0.65}, dice));
    }
    return plant;
}

Mesh vine_rows(int rows, float slope, float leaf_length, int seed) {
    constexpr float row_spacing = 3;
    constexpr std::array varieties{vine_leaves,    turning_leaves, vine_leaves,  vine_leaves,
                                   turning_leaves, copper_leaves,  copper_leaves};
    Dice dice(seed);
    Mesh slice;
    for (int row = 0; row < rows; ++row) {
        slice.add(staked_vine(varieties.at(row % varieties.size()), leaf_length, dice),
                  placed(glm::vec3{1, slope, 0} * (row * row_spacing)));
    }
    return slice;
}

Mesh barrels() {
    constexpr float radius = 0.55F;
    constexpr int lowest_row = 3;
    Mesh stack;
    for (int row = 0; row < lowest_row; ++row) {
        for (int place = 0; place < lowest_row - row; ++place) {
            const glm::vec3 middle{(2 * place + row - 3) * radius, (0.9F + 1.72F * row) * radius, 0};
            stack.add(cask(radius, 0.7F), placed({}, -0.35F) * placed(middle) * pitched(quarter_turn));
        }
    }
    Dice dice(1);
    stack.add(cask(0.62F, 0.5F), placed({1.8, 0.4, -0.3}));
    stack.add(heap_of_grapes({1.8, 0.9, -0.3}, {0.48, 0.3, 0.48}, dice));
    return stack;
}

Mesh harvest_cart() {
    Dice dice(2);
    Mesh cart =
        block({-1.5, 0.9, -0.7}, {1.5, 1.65, 0.7}, sunny(hex(0x3890b0))).decorate([](SurfacePoint& point) {
            point.material.colour *= glm::fract(point.position.y / 0.25F) < 0.14F ? 0.65F : 1;
        });
    cart.add(cart_wheel({0.2, 0.75, -0.8}, 0.85F));
    cart.add(rod({{-1.4, 1, -0.6}, {-3.2, -0.1, -0.6}}, 0.06F, sunny(oak)));
    cart.add(heap_of_grapes({0, 1.65, 0}, {1.4, 0.55, 0.65}, dice));
    cart.add(person(Pose::waving, dice), placed({2.2, 0, -0.4}));
    cart.add(person(Pose::standing, dice), placed({-2.1, 0, 0.2}));
    return cart;
}

Mesh potted_lemon() {
    constexpr glm::vec3 crown{0, 1.95, 0};
    constexpr int lemons = 16;
    Dice dice(3);
    Mesh tree = lathe({}, {{0.3, -0.2}, {0.46, 0.35}, {0.5, 0.72}, {0.57, 0.75}, {0.57, 0.86}, {0, 0.86}},
                      sunny(hex(0xd86838)));
    tree.add(bough({{0, 0.8, 0}, crown}, 0.07F, 0.05F, {}));
    tree.add(leaf_spray(crown, {0.72, 0.68},
                        {hex(0x185838), hex(0x389038), hex(0xa0d040), LeafShape::oval, 0.14F}, 0, dice));
    for (int lemon = 0; lemon < lemons; ++lemon) {
        const glm::vec3 out =
            level_direction(lemon * golden_angle) * (0.66F * std::sqrt((lemon + 0.5F) / lemons));
        tree.add(bead(crown + glm::vec3{out.x, out.z, -0.85}, 0.07F, vivid(hex(0xffe028))));
    }
    return tree;
}

} // namespace sundrift::bake::vineyard
