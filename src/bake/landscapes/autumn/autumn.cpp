#include "atlas/painting.hpp"
#include "landscapes/autumn/buildings.hpp"
#include "landscapes/autumn/deer.hpp"
#include "landscapes/autumn/undergrowth.hpp"
#include "landscapes/landscape.hpp"
#include "scenery/birds.hpp"
#include "scenery/countryside.hpp"
#include "scenery/noise.hpp"
#include "scenery/rocks.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/views.hpp"

// A forest at the height of autumn, in a low sun that has not yet lifted the mist.
namespace sundrift::bake::autumn {
namespace {

constexpr Light low_sun{
    .to_sun = {-0.82, 0.38, -0.4},
    .sun = hex(0xc09c60),
    .sky = hex(0xa4a8cc),
    .ground = hex(0xa88490),
    .occlusion_floor = 0.44F,
    .to_rim = {-0.8, 0.5, 0.3},
    .rim = hex(0x685028),
    .zenith = hex(0x4898c8),
    .horizon = hex(0xfff0d0),
    .land = hex(0xb06030),
};

using country_lane::ahead;
using country_lane::beside;

Species maple(float height, float lean, const Canopy& canopy) {
    return {{.height = height,
             .crown_radius = height * 0.36F,
             .clear_trunk = height * 0.36F,
             .leader = 0.45F,
             .trunk_radius = height * 0.028F,
             .lean = lean,
             .sprays = 76,
             .spray_size = {1.05, 0.62}},
            canopy,
            {hex(0x705048), hex(0x402830)}};
}

Species birch(float height, float lean) {
    return {{.height = height,
             .crown_radius = height * 0.17F,
             .clear_trunk = height * 0.4F,
             .leader = 0.92F,
             .trunk_radius = 0.19F,
             .lean = lean,
             .crook = 0.1F,
             .sprays = 48,
             .spray_size = {0.55, 0.7}},
            golden_leaves,
            {Rgb{1.1F}, hex(0x383038), {3, 7, 3}, 0.3F}};
}

void add_trees(PropList& list) {
    // Those at the roadside lean over it.
    list.add("maple-left", ahead(48), broadleaf, maple(13, 2.2F, scarlet_leaves), 1);
    list.add("maple-left", ahead(48), broadleaf, maple(12, 1.6F, orange_leaves), 2);
    list.add("maple-left", ahead(48), broadleaf, maple(11, 1, golden_leaves), 3);
    list.add("maple-right", ahead(48), broadleaf, maple(13, -2.2F, orange_leaves), 4);
    list.add("maple-right", ahead(48), broadleaf, maple(11.5F, -1.4F, scarlet_leaves), 5);
    list.add("birch", ahead(50), broadleaf, birch(13, 0.8F), 6);
    list.add("birch", ahead(50), broadleaf, birch(11.5F, -0.9F), 7);
    list.add("fir", ahead(42), dark_fir, 15.0F, 1);

    const Species red = maple(13, 0, scarlet_leaves);
    const Species orange = maple(15, 0, orange_leaves);
    list.add("thicket", ahead(19), copse, std::vector{red, birch(15, 0), orange}, 5.5F, 1);
    list.add("thicket", ahead(19), copse, std::vector{orange, maple(12, 0, golden_leaves), red}, 5.5F, 2);
}

void add_undergrowth(PropList& list) {
    int seed = 0;
    for (Canopy canopy :
         {scarlet_leaves, golden_leaves, Canopy{hex(0x305030), hex(0x809028), hex(0xe0c838)}}) {
        canopy.leaf_length = 0.17F;
        list.add("sumac", ahead(62), shrub, glm::vec2{1.7, 1.8}, canopy, ++seed);
    }
    list.add("bracken", ahead(88), bracken, hex(0xf0a028), 1);
    list.add("bracken", ahead(88), bracken, hex(0x88a838), 2);
    list.add("pumpkins", ahead(84), pumpkins, 3, 1);
    list.add("pumpkins", ahead(84), pumpkins, 5, 2);
    list.add("toadstools", ahead(88), toadstools);
    list.add("logs", ahead(64), log_pile);
    list.add("mossy-rock", ahead(56), boulders, 1.3F, Stone{hex(0xb8c0b8), hex(0x688060)}, 3);
    add_facing_road(list, beside, Hand::right, "deer", 76, deer, Deer::stag);
    add_facing_road(list, beside, Hand::right, "deer", 76, deer, Deer::grazing_doe);
    add_facing_road(list, beside, Hand::left, "deer", 76, deer, Deer::stag);
}

void add_buildings(PropList& list) {
    add_facing_road(list, beside, Hand::left, "cabin", 36, log_cabin, hex(0x388070));
    add_facing_road(list, beside, Hand::right, "cabin", 36, log_cabin, hex(0x486890));
    list.add("mill", beside(Hand::right, 28), water_mill);
    list.add("mill-rotor", {.eye = {0, 0, -80}, .pixels_per_metre = 30}, mill_wheel);
    list.add("bridge-gable", ahead(38), bridge_gable);
    list.add("bridge-truss", ahead(44), bridge_truss);
    list.add("castle", {.eye = {0, 20, -400}, .pixels_per_metre = 10}, forest_castle);
}

std::vector<Prop> props() {
    PropList list(low_sun);
    add_trees(list);
    add_undergrowth(list);
    add_buildings(list);
    add_skein(list, "geese", 9, hex(0x685058), hex(0x302838));
    add_road_signs(list, wooden_signs(ahead, {hex(0x0c6068), hex(0xfff8e0), hex(0x885838), hex(0x486890),
                                              scarlet_leaves}));
    return list.props();
}

/// Shafts of light that fan out upwards from the origin, to be added to the sky.
Picture sunbeams() {
    constexpr int pixels = 640;
    Picture fan = blank_backdrop({pixels, pixels / 2});
    paint_over(fan, [&](int x, int y) {
        const glm::vec2 place = place_of(fan, x, y);
        const float shaft = smooth_ramp(0.35F, 0.8F, noise(glm::vec2{std::atan2(place.y, place.x) * 9, 0}));
        return rgb(0xffb860).with_alpha(0.24F * shaft * smooth_ramp(0.0F, 0.05F, place.y) *
                                        smooth_ramp(0.5F, 0.05F, glm::length(place)));
    });
    return fan;
}

std::vector<Prop> backdrops() {
    const Country forest{
        .hedge = hex(0x883020),
        .crowns = {hex(0xe04020), hex(0xf88820), hex(0xf8c030), hex(0xf07020), hex(0xb82828)},
        .wooded = 1};
    const auto hill = [=](glm::vec2 size, int seed) {
        return Prop{"hill", [=] { return skyline(Downland(size, seed).clothed_in(forest), 1200, low_sun); }};
    };
    return {
        {"wisp", [] { return cirrus({.light = rgb(0xfff4dc)}, 4); }},
        {"sunbeams", sunbeams},
        {"range",
         [] {
             return skyline(far_range({3000, 560}, hex(0x9088a8), hex(0x7890b8), 2), 1000, low_sun);
         }},
        hill({520, 92}, 21),
        hill({520, 70}, 22),
    };
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::autumn
