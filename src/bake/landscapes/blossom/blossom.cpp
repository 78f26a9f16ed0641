#include "landscapes/blossom/garden.hpp"
#include "landscapes/blossom/temples.hpp"
#include "landscapes/landscape.hpp"
#include "scenery/birds.hpp"
#include "scenery/countryside.hpp"
#include "scenery/foliage.hpp"
#include "scenery/rocks.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/views.hpp"

// A spring morning of cherry trees and temples, with a lake and its volcano on the right of the road.
namespace sundrift::bake::blossom {
namespace {

constexpr Light morning{
    .to_sun = {0.62, 0.56, -0.55},
    .sun = hex(0x907c60),
    .sky = hex(0xb4b8e8),
    .ground = hex(0xb098c8),
    .occlusion_floor = 0.52F,
    .to_rim = {0.7, 0.7, 0.1},
    .rim = hex(0x383028),
    .zenith = hex(0x58a8f0),
    .horizon = hex(0xffecf0),
    .land = hex(0x90b080),
};

using country_lane::ahead;
using country_lane::beside;

void add_trees(PropList& list) {
    // Those of an avenue lean over the road.
    list.add("cherry-left", ahead(58), broadleaf, cherry(9.6F, 1.7F, pink_blossom), 1);
    list.add("cherry-left", ahead(58), broadleaf, cherry(8.6F, 1.2F, white_blossom), 2);
    list.add("cherry-left", ahead(58), broadleaf, cherry(8.2F, 0.8F, rose_blossom), 3);
    list.add("cherry-right", ahead(58), broadleaf, cherry(9.6F, -1.7F, pink_blossom), 4);
    list.add("cherry-right", ahead(58), broadleaf, cherry(8.4F, -1.0F, pink_blossom), 5);
    list.add("cherry-right", ahead(58), broadleaf, cherry(8.8F, -1.3F, white_blossom), 6);
    list.add("weeping-cherry", ahead(50), weeping_cherry, 1);
    list.add("cloud-pine", ahead(50), broadleaf, cloud_pine(6.5F, 1.2F), 1);
    list.add("cloud-pine", ahead(50), broadleaf, cloud_pine(7.5F, -1), 2);
    list.add("bamboo", ahead(42), bamboo_stand, 14.0F, 1.0F, 1);
    list.add("bamboo", ahead(42), bamboo_stand, 12.5F, -1.0F, 2);

    const Species pink = cherry(9, 0, pink_blossom);
    const Species green = cherry(11, 0, spring_leaves);
    list.add("orchard", ahead(17), copse, std::vector{pink, green, cherry(8, 0, white_blossom)}, 6.5F, 1);
    list.add("orchard", ahead(17), copse, std::vector{green, cherry(9, 0, rose_blossom), pink}, 6.5F, 2);
}

void add_plants(PropList& list) {
    constexpr Canopy magenta{hex(0xa01878), hex(0xf038a8), hex(0xff90d0), LeafShape::blossom, 0.12F, 0.45F};
    Canopy clipped = spring_leaves;
    clipped.leaf_length = 0.13F;
    list.add("azalea", ahead(76), shrub, glm::vec2{1.4, 1.3}, magenta, 1);
    list.add("azalea", ahead(76), shrub, glm::vec2{1.5, 1.4}, clipped, 2);
    list.add("azalea", ahead(76), bush, glm::vec2{1.4, 1.4}, Foliage{.blossom = chalk, .in_bloom = 0.4F}, 3);
    list.add("fresh-bush", ahead(70), shrub, glm::vec2{1.7, 1.7}, clipped, 4);
    list.add("flowers", ahead(90), flower_bed, hex(0xffe028), hex(0xfff070), 1);
    list.add("flowers", ahead(90), flower_bed, hex(0x7858f0), hex(0xb098ff), 2);
    list.add("reeds", ahead(80), dune_grass, 3, 1);
    list.add("garden-rock", ahead(54), boulders, 1.3F, Stone{hex(0xd0d0dc), hex(0x8c90ac)}, 1);
}

void add_temples(PropList& list) {
    constexpr View from_above{.eye = {50, 16, -120}, .pixels_per_metre = 27};
    const auto great_pagoda = [] { return pagoda(5).moved(placed({}, -quarter_turn)); };
    list.add("pagoda", from_above, great_pagoda);
    add_facing_road(list, beside, Hand::left, "temple", 26, temple_hall);
    add_facing_road(list, beside, Hand::left, "teahouse", 32, teahouse, glm::vec2{9, 6}, 2, hex(0x506490),
                    hex(0x2848a8));
    add_facing_road(list, beside, Hand::left, "teahouse", 32, teahouse, glm::vec2{8, 6.5}, 1, hex(0x38a098),
                    vermilion);
    list.add("shrine-gate", ahead(48), shrine_gate);
    list.add("lake-gate", ahead(16), shrine_gate);
    list.add("stone-lantern", ahead(84), stone_lantern);
    list.add("lantern-post", ahead(72), lantern_post, hex(0xff4848));
    list.add("boat", ahead(26), pleasure_boat, 1);
    constexpr int ripple_frames = 5;
    for (int frame = 0; frame < ripple_frames; ++frame) {
        list.add("carp", ahead(42), carp_streamers, full_turn * frame / ripple_frames);
    }
}

std::vector<Prop> props() {
    PropList list(morning);
    add_trees(list);
    add_plants(list);
    add_temples(list);
    add_skein(list, "cranes", 5, chalk, navy);
    add_road_signs(list, wooden_signs(ahead, {hex(0x283c98), chalk, vermilion, hex(0x506490), pink_blossom}));
    return list.props();
}

std::vector<Prop> backdrops() {
    constexpr CloudColours pearl{rgb(0xc8c0f0), rgb(0xfce0f0), rgb(0xfffcfa)};
    Light raking = morning;
    raking.to_sun = {0.82, 0.42, -0.3};
    raking.sky = hex(0x98a8f0);
    const Country in_blossom{
        .hedge = hex(0x489868),
        .crowns = {hex(0xffa8d0), hex(0x68b858), hex(0xffd0e4), hex(0x40986c), hex(0xff90c0)},
        .wooded = 0.8F};
    const auto hill = [=](glm::vec2 size, int seed) {
        return Prop{"hill",
                    [=] { return skyline(Downland(size, seed).clothed_in(in_blossom), 1100, morning); }};
    };
    return {
        {"cloud", [=] { return cumulus(0.26F, pearl, 11); }},
        {"cloud", [=] { return cumulus(0.17F, pearl, 12); }},
        {"wisp", [=] { return cirrus(pearl, 3); }},
        {"cone", [=] { return skyline(snow_cone(), 1440, raking); }},
        {"range",
         [=] {
             return skyline(far_range({3000, 400}, hex(0x68a8b0), hex(0x6888c8), 3), 1100, raking);
         }},
        hill({560, 74}, 1),
        hill({560, 48}, 2),
    };
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::blossom
