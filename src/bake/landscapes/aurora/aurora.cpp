#include "landscapes/alpine/heights.hpp"
#include "landscapes/alpine/village.hpp"
#include "landscapes/alpine/wildlife.hpp"
#include "landscapes/aurora/curtains.hpp"
#include "landscapes/aurora/ice.hpp"
#include "landscapes/landscape.hpp"
#include "scenery/glowing.hpp"
#include "scenery/highlands.hpp"

// A polar night. The forest, the rocks and the houses are the alpine ones, under snow.
namespace sundrift::bake::aurora {
namespace {

using alpine::Chalet;
using alpine::Head;
using alpine::Season;

/// Green from the lights overhead, and violet in the shade.
constexpr Light polar_night{
    .to_sun = {-0.66, 0.6, -0.42},
    .sun = hex(0x3c8050),
    .sky = hex(0x6470cc),
    .ground = hex(0x4c48a8),
    .occlusion_floor = 0.64F,
    .to_rim = {0.8, 0.5, 0.2},
    .rim = hex(0x582870),
    .zenith = hex(0x182060),
    .horizon = hex(0x50e0b0),
    .land = hex(0x6078c8),
};

constexpr Rgb cyan = hex(0x48f0ff);
constexpr Rgb mint = hex(0x58ffc0);
constexpr Rgb orchid = hex(0xe878ff);
constexpr Rgb red = hex(0xf83838);

constexpr alpine::Conifer fir{.shaded = hex(0x104050), .sunlit = hex(0x308878), .snow_load = 1};
constexpr alpine::Rock granite{hex(0x8890b8), hex(0x484c80), alpine::snow, 0.4F};
constexpr alpine::Slopes snowfields{alpine::snow, hex(0x285078), hex(0x585c90), -0.05F};

constexpr View ahead(float pixels_per_metre, float yaw = 0) {
    return {.eye = {0, 2.6, -40}, .yaw = yaw, .pixels_per_metre = pixels_per_metre};
}

constexpr View beside(Hand side, float pixels_per_metre) {
    return {.eye = {-24 * static_cast<float>(side), 2.6, -55}, .pixels_per_metre = pixels_per_metre};
}

void add_wilderness(PropList& list) {
    int seed = 0;
    for (const float height : {13.0F, 10.0F, 11.5F}) {
        list.add("fir", ahead(58), alpine::spruce, height, fir, ++seed);
    }
    alpine::Conifer young = fir;
    young.spread = 0.32F;
    list.add("sapling", ahead(70), alpine::spruce, 4.2F, young, ++seed);
    for (int variant = 0; variant < 2; ++variant) {
        list.add("wood", ahead(20), alpine::spruce_wood, fir, ++seed);
        list.add("drift", ahead(60), snow_drift, ++seed);
        list.add("rock", ahead(60), alpine::outcrop, 1.2F + 0.5F * variant, granite, ++seed);
    }
    list.add("reindeer", ahead(64, 0.3F), alpine::reindeer, Head::raised);
    list.add("reindeer", ahead(64, 2.8F), alpine::reindeer, Head::grazing);
    list.add("reindeer", ahead(64, 2.6F), alpine::reindeer, Head::raised);
}

void add_ice(PropList& list) {
    int seed = 0;
    for (const Rgb& glow : {cyan, orchid, mint}) {
        add_glowing(list, polar_night, "spires", ahead(54), ice_spires, 10.0F, glow, ++seed);
    }
    add_glowing(list, polar_night, "ice-arch", ahead(34), ice_arch, cyan, 1);
    add_glowing(list, polar_night, "palace", ahead(18), ice_palace);
}

void add_village(PropList& list) {
    const auto cabin = [](glm::vec2 size, int storeys, Rgb boards) {
        return Chalet{size, storeys, 0.7F, boards, chalk, hex(0x504060), Season::winter};
    };
    int seed = 0;
    const auto add = [&](const char* name, Hand side, const Chalet& design) {
        add_glowing(list, polar_night, name, beside(side, 34), alpine::chalet, design, ++seed);
    };
    add("cabin-right", Hand::right, cabin({8.4, 8.2}, 1, red));
    add("cabin-right", Hand::right, cabin({8.6, 8.2}, 2, hex(0xffa838)));
    add("cabin-left", Hand::left, cabin({8.4, 8.2}, 1, hex(0xd87840)));
    add("cabin-left", Hand::left, cabin({8.6, 8.2}, 2, red));
    add_glowing(list, polar_night, "observatory", beside(Hand::right, 22), observatory);
    add_glowing(list, polar_night, "festive-tree", ahead(52), festive_tree);
    list.add("snowman", ahead(64), snowman);
    list.add("lantern-left", ahead(76), lantern_post, Hand::right);
    list.add("lantern-right", ahead(76), lantern_post, Hand::left);
}

void add_signs(PropList& list) {
    list.add("pole", ahead(90), marker_pole);
    list.add("chevron-left", ahead(96), chevron_board, Hand::left);
    list.add("chevron-right", ahead(96), chevron_board, Hand::right);
    list.add("bend-left", ahead(60), bend_sign, Hand::left);
    list.add("bend-right", ahead(60), bend_sign, Hand::right);
    list.add("gantry-start", ahead(42), frozen_gantry, "START", hex(0x10a878), orchid);
    list.add("gantry-checkpoint", ahead(42), frozen_gantry, "CHECKPOINT", hex(0x8040e8), mint);
    list.add("gantry-goal", ahead(42), frozen_gantry, "GOAL", hex(0xe82878), cyan);
}

std::vector<Prop> props() {
    PropList list(polar_night);
    add_wilderness(list);
    add_ice(list);
    add_village(list);
    add_signs(list);
    return list.props();
}

std::vector<Prop> backdrops() {
    Light raking = polar_night;
    raking.to_sun = {-0.82, 0.45, -0.1};
    raking.sky = hex(0x4850b0);

    std::vector<Prop> list;
    for (const Curtain& curtain :
         {Curtain{.hem_ends = {0.03, 0.2}, .folds = 2.8F, .ray_length = 0.17F, .seed = 1},
          Curtain{.hem_ends = {0.21, 0.04}, .folds = 3.3F, .hem = hex(0x14ff50), .seed = 11},
          Curtain{{0.06, 0.15}, 2.2F, 0.18F, hex(0x9014a0), hex(0x3818c0), 21}}) {
        list.push_back({"curtain", [=] { return northern_lights(curtain); }});
    }
    int seed = 10;
    for (const float height : {860.0F, 700.0F}) {
        ++seed;
        list.push_back({"peak", [=] {
                            return skyline(alpine::massif({4000, height}, snowfields, seed), 1100, raking);
                        }});
        list.push_back(
            {"fell", [=] {
                 const Material hamlet{.colour = hex(0xffc050), .emission = 1};
                 return skyline(alpine::foothill({800, height / 14}, snowfields, hamlet, seed), 1200, raking);
             }});
    }
    return list;
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::aurora
