#include "landscapes/alpine/village.hpp"
#include "landscapes/landscape.hpp"
#include "scenery/birds.hpp"
#include "scenery/chalet.hpp"
#include "scenery/conifers.hpp"
#include "scenery/foliage.hpp"
#include "scenery/grasses.hpp"
#include "scenery/herds.hpp"
#include "scenery/highlands.hpp"
#include "scenery/promenade.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/stones.hpp"
#include "scenery/views.hpp"

// A high pass on a clear summer morning, with the valley on the left of the road and the mountain on the
// right.
namespace sundrift::bake::alpine {
namespace {

constexpr Light morning{
    .to_sun = {-0.66, 0.6, -0.45},
    .sun = hex(0xb09c68),
    .sky = hex(0x94b0ec),
    .ground = hex(0x8498c8),
    .occlusion_floor = 0.48F,
    .to_rim = {-0.7, 0.7, 0.1},
    .rim = hex(0x383828),
    .zenith = hex(0x2070e8),
    .horizon = hex(0xd8f0ff),
    .land = hex(0x78a068),
};

using mountain_pass::ahead;
using mountain_pass::beside;

constexpr Rgb red = hex(0xf02830);
constexpr Rgb yellow = hex(0xffd820);
constexpr Rgb gentian = hex(0x3860f8);
constexpr Rgb violet = hex(0x9858f0);
constexpr Rgb pink = hex(0xff58a8);
constexpr Rgb green = hex(0x189858);

constexpr Conifer larch{.shaded = hex(0x2c7c38), .sunlit = hex(0xb0dc48), .spread = 0.22F};

/// The hill that a tunnel goes through.
Mesh spur() {
    Mesh hill;
    int seed = 20;
    for (const glm::vec2 buttress : {glm::vec2{-17, 15}, {-5, 22}, {8, 27}, {22, 30}}) {
        hill.add(crag(buttress.y, {}, {}, ++seed), placed({buttress.x, 0, 0}, 0, 1.35F));
    }
    return hill;
}

void add_plants(PropList& list) {
    list.add("spruce", ahead(58), spruce, 14.0F, Conifer{}, 1);
    list.add("spruce", ahead(58), spruce, 11.0F, Conifer{.spread = 0.28F}, 2);
    list.add("spruce", ahead(58), spruce, 12.5F, larch, 3);
    list.add("sapling", ahead(70), spruce, 4.5F, Conifer{.sunlit = hex(0x80c848), .spread = 0.33F}, 4);
    list.add("wood", ahead(20), spruce_wood, Conifer{}, 1);
    list.add("wood", ahead(20), spruce_wood, Conifer{.sunlit = hex(0x78bc48)}, 2);
    list.add("lupins", ahead(100), lupins, gentian, violet, 1);
    list.add("lupins", ahead(100), lupins, pink, violet, 2);
    list.add("meadow", ahead(76), meadow, yellow, chalk, 1);
    list.add("meadow", ahead(76), meadow, chalk, gentian, 2);
    list.add("meadow", ahead(76), meadow, yellow, red, 3);
    list.add("alpenrose", ahead(84), bush, glm::vec2{1.6, 1.1},
             Foliage{.blossom = hex(0xff4070), .in_bloom = 0.55F}, 1);
}

void add_rocks(PropList& list) {
    int seed = 0;
    for (const float radius : {1.1F, 1.6F}) {
        list.add("rock", ahead(64), outcrop, radius, Rock{.sheds_at = 0.98F}, ++seed);
    }
    for (const float height : {20.0F, 25.0F, 30.0F}) {
        list.add("crag", beside(Hand::right, 28), crag, height, Rock{}, Conifer{}, ++seed);
    }
    list.add("knoll", {.eye = {0, 20, -700}, .pixels_per_metre = 3.2F}, foothill, glm::vec2{320, 46},
             Slopes{}, vivid(chalk), 8);
    list.add("spur", ahead(14), spur);
}

void add_village(PropList& list) {
    const std::array designs{
        Chalet{},
        Chalet{
            .size = {11.5, 9}, .storeys = 3, .boards = hex(0xd89448), .shutters = red, .roof = hex(0x707c98)},
        Chalet{.size = {8.5, 8}, .pitch = 0.62F, .boards = hex(0x9c5830), .shutters = red},
    };
    int seed = 0;
    for (const Chalet& design : designs) {
        list.add("chalet-right", beside(Hand::right, 34), chalet, design, ++seed);
    }
    list.add("chalet-left", beside(Hand::left, 32), chalet, designs[0], ++seed);
    list.add("chalet-left", beside(Hand::left, 32), chalet, designs[1], ++seed);
    list.add("chapel", beside(Hand::right, 24), chapel);
    list.add("viaduct", {.eye = {0, 2.6, -70}, .pixels_per_metre = 13}, railway_viaduct);
    list.add("cableway", ahead(15), cableway);
}

void add_animals(PropList& list) {
    constexpr int frames = 6;
    constexpr Plumage eagle{2.2F, 0.42F, hex(0x784828), chalk, hex(0xa06c34), hex(0x483028)};
    list.add("cow", ahead(64, 0.3F), cow, hex(0xb86028), Head::raised, 1);
    list.add("cow", ahead(64, 2.7F), cow, hex(0x383038), Head::grazing, 2);
    list.add("cow", ahead(64, 2.2F), cow, hex(0xc87830), Head::raised, 3);
    list.add_loop("eagle", frames, ahead(36), flying_bird, eagle);
}

void add_signs(PropList& list) {
    list.add("flag", ahead(56), feather_flag, "EAGLE", red, chalk);
    list.add("flag", ahead(56), feather_flag, "PASS", gentian, yellow);
    const SignSet signs{
        .seen_from = ahead,
        .start = {42, green, yellow},
        .checkpoint = {42, red, yellow},
        .goal = {42, red, green},
    };
    add_road_signs(list, signs);
}

std::vector<Prop> props() {
    PropList list(morning);
    add_plants(list);
    add_rocks(list);
    add_village(list);
    add_animals(list);
    add_signs(list);
    return list.props();
}

std::vector<Prop> backdrops() {
    // With the sun well to the side, every peak has a white face and a blue one.
    Light raking = morning;
    raking.to_sun = {-0.78, 0.42, -0.36};
    raking.sky = hex(0x7098e4);
    raking.sun = hex(0xc8a45c);
    raking.occlusion_floor = 0.7F;

    std::vector<Prop> list;
    int seed = 0;
    for (const float height : {1400.0F, 1150.0F, 1250.0F}) {
        ++seed;
        list.push_back({"peak", [=] { return skyline(massif({4000, height}, {}, seed), 1300, raking); }});
    }
    for (const float height : {100.0F, 76.0F}) {
        ++seed;
        list.push_back({"foothill", [=] {
                            return skyline(foothill({800, height}, {}, vivid(chalk), seed), 1300, morning);
                        }});
    }
    list.push_back({"cloud", [] { return cumulus(0.26F, {}, 21); }});
    list.push_back({"wisp", [] { return cirrus({}, 3); }});
    return list;
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::alpine
