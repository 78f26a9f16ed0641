#include "landscapes/landscape.hpp"
#include "landscapes/vineyard/town.hpp"
#include "landscapes/vineyard/vines.hpp"
#include "scenery/birds.hpp"
#include "scenery/countryside.hpp"
#include "scenery/foliage.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/trees.hpp"
#include "scenery/views.hpp"

// Wine country in the last hour of sun, with terraces above the road on the left and the valley on the right.
namespace sundrift::bake::vineyard {
namespace {

constexpr Light golden_hour{
    .to_sun = {0.8, 0.3, -0.5},
    .sun = hex(0xd09848),
    .sky = hex(0xa098b8),
    .ground = hex(0x9c7c98),
    .occlusion_floor = 0.46F,
    .to_rim = {0.9, 0.4, 0.2},
    .rim = hex(0x785018),
    .zenith = hex(0x6898c0),
    .horizon = hex(0xffe098),
    .land = hex(0xa08848),
};

using country_lane::ahead;
using country_lane::beside;

constexpr float hillside_slope = 0.3F; // above the terraces, as in the theme

Species olive(float height, float lean) {
    return {{.height = height,
             .crown_radius = height * 0.5F,
             .clear_trunk = height * 0.36F,
             .trunk_radius = 0.36F,
             .lean = lean,
             .crook = 0.3F,
             .sprays = 46,
             .spray_size = {0.68, 0.46}},
            {hex(0x385850), hex(0x789868), hex(0xd8e0a8), LeafShape::oval, 0.19F},
            {hex(0x988068), hex(0x584440), {8, 1, 8}}};
}

void add_plants(PropList& list) {
    for (const int seed : {1, 2, 3}) {
        list.add("vine", ahead(88), vine, seed);
    }
    for (const int seed : {4, 5}) {
        add_facing_road(list, beside, Hand::right, "vines", 42, vine_rows, 6, 0.0F, 0.22F, seed);
    }
    add_facing_road(list, beside, Hand::right, "vine-slope", 18, vine_rows, 12, hillside_slope / 2, 0.34F, 6);
    add_facing_road(list, beside, Hand::left, "vine-slope", 18, vine_rows, 10, hillside_slope, 0.34F, 7);
    list.add("olive", ahead(56), broadleaf, olive(6.4F, 0.7F), 1);
    list.add("olive", ahead(56), broadleaf, olive(5.6F, -0.8F), 2);
    list.add("cypress", ahead(54), cypress, 12.0F, 3);
    list.add("cypress", ahead(54), cypress, 9.5F, 4);
    list.add("roses", ahead(72), bush, glm::vec2{1.1, 1.2},
             Foliage{.blossom = hex(0xf02848), .in_bloom = 0.4F}, 1);
    list.add("broom", ahead(64), shrub, glm::vec2{1.3, 1.2},
             Canopy{hex(0x587828), hex(0xd8b820), hex(0xfff060), LeafShape::oval, 0.14F}, 2);
    list.add("lemon", ahead(76), potted_lemon);
    list.add("barrels", ahead(64), barrels);
    list.add("cart", ahead(56), harvest_cart);
}

void add_town(PropList& list) {
    for (const int seed : {0, 1, 2}) {
        add_facing_road(list, beside, Hand::left, "house", 30, town_house, seed);
        add_facing_road(list, beside, Hand::right, "house", 30, town_house, seed + 7);
    }
    add_facing_road(list, beside, Hand::left, "tower", 22, watchtower, 27.0F);
    add_facing_road(list, beside, Hand::right, "tower", 22, watchtower, 23.0F);
    add_facing_road(list, beside, Hand::right, "estate", 22, wine_estate);
    list.add("citadel", {.eye = {0, 20, -500}, .pixels_per_metre = 7}, citadel);
    list.add("town-gate", {.eye = {0, 3, -70}, .pixels_per_metre = 22}, town_gate);
    list.add("bunting", ahead(36), bunting);
    list.add("aqueduct", {.eye = {0, 3, -90}, .pixels_per_metre = 17}, aqueduct);
}

std::vector<Prop> props() {
    PropList list(golden_hour);
    add_plants(list);
    add_town(list);
    add_skein(list, "doves", 6, hex(0xfff0d8), hex(0xd0a890));

    add_road_signs(
        list, wooden_signs(ahead, {hex(0x981438), hex(0xfff0c8), hex(0x986038), hex(0xd05c38), vine_leaves}));
    return list.props();
}

std::vector<Prop> backdrops() {
    constexpr CloudColours gilded{rgb(0xd88878), rgb(0xffbc80), rgb(0xfff0b8)};
    const Country terraced{.crops = {{hex(0xa8b838), hex(0x587030)},
                                     {hex(0xd8b840), hex(0x887030)},
                                     {hex(0x88a838), hex(0x486030)},
                                     {hex(0xe09840), hex(0x986030)}},
                           .hedge = hex(0x607838),
                           .crowns = {hex(0x487040), hex(0x809860)},
                           .wooded = 0.16F,
                           .terrace_rise = 2.6F};
    const auto hill = [=](glm::vec2 size, int seed) {
        return Prop{"hill",
                    [=] { return skyline(Downland(size, seed).clothed_in(terraced), 1200, golden_hour); }};
    };
    const auto crowned_hill = [=] {
        const Downland ridge({760, 70}, 5);
        Mesh land = ridge.clothed_in(terraced);
        land.add(citadel(), placed(ridge.at({0.5, 0.4}) - upward * 4.0F));
        return skyline(land, 1500, golden_hour);
    };
    return {
        {"cloud", [=] { return cumulus(0.15F, gilded, 31); }},
        {"wisp", [=] { return cirrus(gilded, 9); }},
        {"range",
         [] {
             return skyline(far_range({3000, 330}, hex(0xb08888), hex(0x987898), 5), 1000, golden_hour);
         }},
        {"crowned-hill", crowned_hill},
        hill({620, 74}, 11),
        hill({620, 52}, 12),
    };
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::vineyard
