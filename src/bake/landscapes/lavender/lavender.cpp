#include "landscapes/landscape.hpp"
#include "landscapes/lavender/crops.hpp"
#include "landscapes/lavender/farms.hpp"
#include "scenery/countryside.hpp"
#include "scenery/foliage.hpp"
#include "scenery/promenade.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/views.hpp"

// Farmland on a warm afternoon: the road runs along the bottom of fields that rise gently to each side.
namespace sundrift::bake::lavender {
namespace {

constexpr Light afternoon{
    .to_sun = {-0.7, 0.52, -0.48},
    .sun = hex(0xb49058),
    .sky = hex(0xa8ace4),
    .ground = hex(0xa090cc),
    .occlusion_floor = 0.5F,
    .to_rim = {-0.8, 0.6, 0.1},
    .rim = hex(0x483820),
    .zenith = hex(0x4088e0),
    .horizon = hex(0xfff0d0),
    .land = hex(0x9880c0),
};

using country_lane::ahead;
using country_lane::beside;

constexpr Canopy summer_leaves{hex(0x1c6448), hex(0x58a038), hex(0xc0dc48)};

Species poplar(float height) {
    return {{.height = height,
             .crown_radius = 1.15F,
             .clear_trunk = 2.2F,
             .leader = 0.9F,
             .trunk_radius = 0.24F,
             .crook = 0.05F,
             .sprays = 84,
             .spray_size = {0.5, 0.85}},
            summer_leaves,
            {hex(0xb09878), hex(0x706050)}};
}

/// With the pale, flaking bark of a plane tree.
Species shade_tree(float height, float lean) {
    return {{.height = height,
             .crown_radius = height * 0.4F,
             .clear_trunk = height * 0.4F,
             .trunk_radius = 0.36F,
             .lean = lean,
             .spray_size = {1, 0.68}},
            summer_leaves,
            {hex(0xf0e0b8), hex(0xa09468), {3, 1.8, 3}, 0.45F}};
}

void add_fields(PropList& list, Hand side) {
    for (const int seed : {1, 2}) {
        add_facing_road(list, beside, side, "lavender", 62, lavender_rows, Slice{12, 1, seed});
        add_facing_road(list, beside, side, "sunflowers", 54, sunflower_rows, Slice{8, 1, seed});
    }
    add_facing_road(list, beside, side, "lavender-field", 24, lavender_rows, Slice{36, 2, 3});
    add_facing_road(list, beside, side, "sunflower-field", 19, sunflower_rows, Slice{28, 2, 3});
    add_facing_road(list, beside, side, "wheat", 52, standing_wheat, Slice{8, 1, 4});
}

void add_trees(PropList& list) {
    list.add("poplar", ahead(48), broadleaf, poplar(14), 1);
    list.add("poplar", ahead(48), broadleaf, poplar(12), 2);
    list.add("plane-tree", ahead(46), broadleaf, shade_tree(11, 0.6F), 3);
    list.add("plane-tree", ahead(46), broadleaf, shade_tree(10, -0.6F), 4);
    list.add("copse", ahead(15), copse, std::vector{shade_tree(9, 0), poplar(15), shade_tree(11, 0)}, 5.0F,
             1);
    list.add("hedge-bush", ahead(56), shrub, glm::vec2{1.7, 1.8}, summer_leaves, 1);
    list.add("poppies", ahead(90), flower_bed, hex(0xf82820), hex(0xff5030), 1);
    list.add("poppies", ahead(90), flower_bed, chalk, hex(0xf82820), 2);
}

void add_farms(PropList& list) {
    add_facing_road(list, beside, Hand::right, "farm", 30, farm, 0);
    add_facing_road(list, beside, Hand::right, "farm", 30, farm, 1);
    add_facing_road(list, beside, Hand::left, "farm", 30, farm, 2);
    add_facing_road(list, beside, Hand::right, "abbey", 22, abbey);
    list.add("windmill", ahead(34), mill_tower);
    list.add("windmill-rotor", {.eye = {0, 0, -80}, .pixels_per_metre = 30}, mill_sails);
    list.add("beehives", ahead(64), beehives);
    list.add("bale", ahead(72), hay_bale, 0.6F);
    list.add("bale", ahead(72), hay_bale, -0.7F);

    constexpr View aloft{.eye = {0, 0, -90}, .pixels_per_metre = 17};
    constexpr Rgb scarlet = hex(0xf83840);
    constexpr Rgb gold = hex(0xffc820);
    list.add("balloon", aloft, hot_air_balloon, std::vector{scarlet, gold});
    list.add("balloon", aloft, hot_air_balloon, std::vector{hex(0x8848e8), hex(0xff70b8), chalk});
    list.add("balloon", aloft, hot_air_balloon, std::vector{hex(0x10b8b0), chalk, hex(0xff8424), chalk});
}

std::vector<Prop> props() {
    PropList list(afternoon);
    add_fields(list, Hand::left);
    add_fields(list, Hand::right);
    add_trees(list);
    add_farms(list);
    const Canopy wisteria{hex(0x6038c0), hex(0xa070f0), hex(0xe0c0ff), LeafShape::blossom, 0.18F, 0.5F};
    add_road_signs(
        list, wooden_signs(ahead, {hex(0x107888), hex(0xfff8e0), hex(0xe8d8b8), hex(0xe88858), wisteria}));
    return list.props();
}

std::vector<Prop> backdrops() {
    constexpr CloudColours cream{rgb(0xb8b0e8), rgb(0xf8dcdc), rgb(0xfffae8)};
    constexpr Crop purple{hex(0x9860f0), hex(0x6040b0)};
    const Country patchwork{.crops = {purple,
                                      {hex(0xf8d058), hex(0xf0c048)},
                                      purple,
                                      {hex(0x90c048), hex(0x78b040)},
                                      {hex(0xb080f8), hex(0x7850c8)},
                                      {hex(0xffd020), hex(0xb0b028)}},
                            .hedge = hex(0x488848),
                            .crowns = {hex(0x388048), hex(0x68a840)},
                            .wooded = 0.2F};
    const auto hill = [=](glm::vec2 size, int seed) {
        return Prop{"hill",
                    [=] { return skyline(Downland(size, seed).clothed_in(patchwork), 1400, afternoon); }};
    };
    return {
        {"cloud", [=] { return cumulus(0.46F, cream, 21); }},
        {"cloud", [=] { return cumulus(0.28F, cream, 22); }},
        {"wisp", [=] { return cirrus(cream, 5); }},
        {"range",
         [] {
             return skyline(far_range({3000, 470}, hex(0x7880c8), hex(0xe0d0e0), 8), 1200, afternoon);
         }},
        hill({620, 84}, 3),
        hill({620, 66}, 4),
        hill({620, 74}, 7),
    };
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::lavender
