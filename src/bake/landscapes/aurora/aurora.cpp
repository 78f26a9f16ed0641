#include "landscapes/aurora/curtains.hpp"
#include "landscapes/aurora/ice.hpp"
#include "landscapes/aurora/village.hpp"
#include "landscapes/landscape.hpp"
#include "scenery/birds.hpp"
#include "scenery/chalet.hpp"
#include "scenery/conifers.hpp"
#include "scenery/glowing.hpp"
#include "scenery/herds.hpp"
#include "scenery/highlands.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skyline.hpp"
#include "scenery/stones.hpp"
#include "scenery/views.hpp"

// A polar night. Its forest, rocks and houses are those of the mountains, under snow.
namespace sundrift::bake::aurora {
namespace {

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

using mountain_pass::ahead;
using mountain_pass::beside;

constexpr Rgb cyan = hex(0x48f0ff);
constexpr Rgb mint = hex(0x58ffc0);
constexpr Rgb orchid = hex(0xe878ff);
constexpr Rgb red = hex(0xf83838);

constexpr Conifer fir{.shaded = hex(0x104050), .sunlit = hex(0x308878), .snow_load = 1};
constexpr Rock granite{hex(0x8890b8), hex(0x484c80), snow, 0.4F};
constexpr Slopes snowfields{snow, hex(0x285078), hex(0x585c90), -0.05F};

void add_wilderness(PropList& list) {
    int seed = 0;
    for (const float height : {13.0F, 10.0F, 11.5F}) {
        list.add("fir", ahead(58), spruce, height, fir, ++seed);
    }
    Conifer young = fir;
    young.spread = 0.32F;
    list.add("sapling", ahead(70), spruce, 4.2F, young, ++seed);
    for (int variant = 0; variant < 2; ++variant) {
        list.add("wood", ahead(20), spruce_wood, fir, ++seed);
        list.add("drift", ahead(60), snow_drift, ++seed);
        list.add("rock", ahead(60), outcrop, 1.2F + 0.5F * variant, granite, ++seed);
    }
    list.add("reindeer", ahead(64, 0.3F), reindeer, Head::raised);
    list.add("reindeer", ahead(64, 2.8F), reindeer, Head::grazing);
    list.add("reindeer", ahead(64, 2.6F), reindeer, Head::raised);
}

void add_ice(PropList& list) {
    int seed = 0;
    for (const Rgb& glow : {cyan, orchid, mint}) {
        add_glowing(list, "spires", ahead(54), ice_spires, 10.0F, glow, ++seed);
    }
    add_glowing(list, "ice-arch", ahead(34), ice_arch, cyan, 1);
    add_glowing(list, "palace", ahead(18), ice_palace);
}

void add_village(PropList& list) {
    const auto cabin = [](glm::vec2 size, int storeys, Rgb boards) {
        return Chalet{size, storeys, 0.7F, boards, chalk, hex(0x504060), Season::winter};
    };
    int seed = 0;
    const auto add = [&](const char* name, Hand side, const Chalet& design) {
        add_glowing(list, name, beside(side, 34), chalet, design, ++seed);
    };
    add("cabin-right", Hand::right, cabin({8.4, 8.2}, 1, red));
    add("cabin-right", Hand::right, cabin({8.6, 8.2}, 2, hex(0xffa838)));
    add("cabin-left", Hand::left, cabin({8.4, 8.2}, 1, hex(0xd87840)));
    add("cabin-left", Hand::left, cabin({8.6, 8.2}, 2, red));
    add_glowing(list, "observatory", beside(Hand::right, 22), observatory);
    add_glowing(list, "festive-tree", ahead(52), festive_tree);
    list.add("snowman", ahead(64), snowman);
    list.add("lantern-left", ahead(76), lantern_post, Hand::right);
    list.add("lantern-right", ahead(76), lantern_post, Hand::left);
}

/// What moves is lit warmly, so that it stands out from the snow.
std::vector<Prop> travellers() {
    constexpr int frames = 6;
    constexpr float heading = -0.95F; // away from the eye, and towards the middle of the road
    Light lamplit = polar_night;
    lamplit.sun = hex(0x907850);
    lamplit.sky = hex(0xc0d0f0);
    lamplit.ground = hex(0xe0e8ff);

    PropList list(lamplit);
    for (int frame = 0; frame < frames; ++frame) {
        const float beat = static_cast<float>(frame) / frames;
        list.add("sleigh-left", ahead(64, heading), sleigh, beat);
        list.add("sleigh-right", ahead(64, half_turn - heading), sleigh, beat);
        list.add("owl", ahead(80), snowy_owl, beat);
    }
    return list.props();
}

void add_signs(PropList& list) {
    list.add("pole", ahead(90), marker_pole);
    const SignSet signs{
        .seen_from = ahead,
        .start = {42, hex(0x10a878), orchid},
        .checkpoint = {42, hex(0x8040e8), mint},
        .goal = {42, hex(0xe82878), cyan},
        .gantry_model = frozen_gantry,
    };
    add_road_signs(list, signs);
}

std::vector<Prop> props() {
    PropList list(polar_night);
    add_wilderness(list);
    add_ice(list);
    add_village(list);
    add_signs(list);
    for (const Prop& prop : travellers()) {
        list.add(prop);
    }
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
                            return skyline(massif({4000, height}, snowfields, seed), 1100, raking);
                        }});
        list.push_back(
            {"fell", [=] {
                 const Material hamlet{.colour = hex(0xffc050), .emission = 1};
                 return skyline(foothill({800, height / 14}, snowfields, hamlet, seed), 1200, raking);
             }});
    }
    return list;
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::aurora
