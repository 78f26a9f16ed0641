#include "landscapes/coast/boats.hpp"
#include "landscapes/coast/horizon.hpp"
#include "landscapes/coast/riviera.hpp"
#include "landscapes/landscape.hpp"
#include "scenery/beach.hpp"
#include "scenery/birds.hpp"
#include "scenery/foliage.hpp"
#include "scenery/promenade.hpp"
#include "scenery/rocks.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/trees.hpp"
#include "scenery/views.hpp"

// A Mediterranean shore at midday, with the sea on the left of the road and the town on the right.
namespace sundrift::bake::coast {
namespace {

constexpr Light midday{
    .to_sun = {-0.62, 0.66, -0.43},
    .sun = hex(0xac905c),
    .sky = hex(0x9cb4e8),
    .ground = hex(0x94a0d0),
    .occlusion_floor = 0.46F,
    .to_rim = {-0.7, 0.7, 0.1},
    .rim = hex(0x383420),
    .zenith = hex(0x3c90f0),
    .horizon = hex(0xe0f8fc),
    .land = hex(0x88a078),
};

constexpr Viewpoint ahead{.distance = 30};
constexpr Viewpoint inland{.aside = 24, .distance = 55};
constexpr Viewpoint seaward{.aside = -14, .height = 3.6F, .distance = 32};
constexpr Viewpoint offshore{.distance = 90};

constexpr Rgb red = hex(0xf83840);
constexpr Rgb orange = hex(0xff8424);
constexpr Rgb yellow = hex(0xffc820);
constexpr Rgb teal = hex(0x14c0b8);
constexpr Rgb blue = hex(0x1c70e8);
constexpr Rgb violet = hex(0xa060f0);
constexpr Rgb pink = hex(0xff4898);

void add_trees(PropList& list) {
    for (const PalmShape& shape :
         {PalmShape{9.2F, 1.5F, 3.8F, 1}, PalmShape{7.6F, 2.3F, 3.6F, 2}, PalmShape{10.2F, 0.7F, 3.7F, 3}}) {
        list.add("palm-left", ahead(68), palm, shape);
    }
    for (const PalmShape& shape :
         {PalmShape{9.4F, -1.3F, 3.8F, 5}, PalmShape{7.8F, -2.1F, 3.6F, 6}, PalmShape{6.8F, 0.6F, 3.4F, 8}}) {
        list.add("palm-right", ahead(68), palm, shape);
    }
    list.add("cypress", ahead(54), cypress, 8.0F, 1);
    list.add("cypress", ahead(54), cypress, 10.5F, 2);
    list.add("pine", ahead(42), stone_pine, 10.5F, -1.2F, 1);
    list.add("pine", ahead(42), stone_pine, 9.0F, 1.4F, 2);
    list.add("pine", ahead(42), stone_pine, 11.5F, 0.3F, 3);
}

void add_plants(PropList& list) {
    const auto flowering = [](Rgb blossom, float in_bloom) {
        return Foliage{.blossom = blossom, .in_bloom = in_bloom};
    };
    list.add("flower-bush", ahead(92), bush, glm::vec2{1.7, 2}, flowering(pink, 0.52F), 1);
    list.add("flower-bush", ahead(92), bush, glm::vec2{1.5, 1.5}, flowering(yellow, 0.34F), 2);
    list.add("flower-bush", ahead(92), bush, glm::vec2{1.6, 1.7}, flowering(red, 0.36F), 3);
    list.add("flower-bush", ahead(92), bush, glm::vec2{1.5, 2.1}, flowering(hex(0xe868e8), 0.5F), 4);
    list.add("bush", ahead(92), bush, glm::vec2{1.7, 1.8}, Foliage{}, 5);
    list.add("bush", ahead(92), bush, glm::vec2{1.6, 1.3}, Foliage{hex(0x2c8838), hex(0xb4e048)}, 6);
    list.add("bush", ahead(92), bush, glm::vec2{1.5, 2.3}, Foliage{hex(0x146850), hex(0x60c058)}, 7);
    list.add("agave", ahead(110), agave, hex(0x50b098), hex(0xa8e0c0), 1);
    list.add("agave", ahead(110), agave, hex(0x40a050), hex(0xf0e870), 2);
    list.add("flowers", ahead(110), flower_bed, red, chalk, 1);
    list.add("flowers", ahead(110), flower_bed, yellow, orange, 2);
    list.add("flowers", ahead(110), flower_bed, violet, pink, 3);
    list.add("dune-grass", ahead(110), dune_grass, 2, 1);
    list.add("dune-grass", ahead(110), dune_grass, 3, 2);
}

void add_town(PropList& list) {
    for (int design = 0; design < villa_designs; ++design) {
        list.add("villa", inland(30), villa, design);
    }
    for (int design = 0; design < townhouse_designs; ++design) {
        list.add("townhouse", inland(31), townhouse, design);
    }
    list.add("hotel", inland(22), hotel);
    list.add("church", inland(24), church);
    list.add("windmill", inland(28), windmill);
    list.add("windmill-rotor", {.eye = {0, 0, -60}, .pixels_per_metre = 28}, windmill_sails);
    list.add("lighthouse", offshore(20), lighthouse);
}

void add_shore(PropList& list) {
    int seed = 0;
    for (const Rgb& colour : {red, yellow, blue, teal}) {
        list.add("parasol", seaward(54), sunbathing_spot, colour, ++seed);
    }
    list.add("beach-hut", seaward(50), beach_hut, red, blue);
    list.add("beach-hut", seaward(50), beach_hut, blue, yellow);
    list.add("beach-hut", seaward(50), beach_hut, yellow, teal);
    list.add("beach-hut", seaward(50), beach_hut, teal, pink);
    list.add("lifeguard", seaward(56), lifeguard_tower);
    list.add("surfboards", seaward(64), surfboard_rack);

    list.add("sailboat", offshore(20, 0.3F), sailboat, chalk, red, orange);
    list.add("sailboat", offshore(20, 2.8F), sailboat, blue, yellow, orange);
    list.add("sailboat", offshore(20, -0.5F), sailboat, chalk, blue, teal);
    list.add("sailboat", offshore(20, 3.6F), sailboat, chalk, pink, violet);
    list.add("yacht", offshore(17, 0.3F), motor_yacht);
    list.add("fishing-boat", offshore(30, 0.35F), fishing_boat, blue, red);
    list.add("fishing-boat", offshore(30, -0.3F), fishing_boat, yellow, teal);

    constexpr int wing_frames = 6;
    list.add_loop("gull", wing_frames, offshore(56, -0.9F), flying_gull);
}

void add_rocks(PropList& list) {
    constexpr Stone limestone;
    int seed = 0;
    for (const float radius : {1.0F, 1.4F, 1.9F}) {
        list.add("rock", ahead(70), boulders, radius, limestone, ++seed);
    }
    for (const float height : {15.0F, 18.0F, 21.0F, 24.0F}) {
        list.add("cliff", inland(20), cliff, height, limestone, ++seed);
    }
    for (const float height : {13.0F, 19.0F}) {
        list.add("sea-stack", offshore(16), sea_stack, height, limestone, ++seed);
    }
}

void add_race_day(PropList& list) {
    list.add("lamp-left", ahead(66), promenade_lamp, Hand::right, blue, pink);
    list.add("lamp-right", ahead(66), promenade_lamp, Hand::left, pink, red);
    list.add("flag", ahead(62), feather_flag, "SUNDRIFT", red, yellow);
    list.add("flag", ahead(62), feather_flag, "AZURE", blue, teal);
    list.add("flag", ahead(62), feather_flag, "RACE", orange, pink);
    list.add("flag", ahead(62), feather_flag, "COAST", teal, violet);
    list.add("billboard", ahead(42), billboard,
             Advert{"ZESTELLO", "SPARKLING LEMON", Emblem::citrus, teal, hex(0x109050)});
    list.add("billboard", ahead(42), billboard,
             Advert{"DUSKWAVE", "RADIO 88.6 FM", Emblem::sun, hex(0x5830b8), pink});
    list.add("billboard", ahead(42), billboard,
             Advert{"ONDAVELA", "BOARDS & SAILS", Emblem::wave, hex(0x28b8f8), blue});
    list.add("grandstand", inland(30), grandstand, "SUNDRIFT RACE WEEK");
    list.add("balloon", offshore(13), hot_air_balloon, std::vector{red, orange, yellow, chalk});
    list.add("balloon", offshore(13), hot_air_balloon, std::vector{blue, teal, chalk, pink});

    const SignSet signs{
        .seen_from = ahead,
        .start = {46, red, yellow},
        .checkpoint = {46, blue, yellow},
        .goal = {46, hex(0xf02880), teal},
        .chevron_pixels = 110,
        .bend_pixels = 62,
    };
    add_road_signs(list, signs);
}

std::vector<Prop> props() {
    PropList list(midday);
    add_trees(list);
    add_plants(list);
    add_town(list);
    add_shore(list);
    add_rocks(list);
    add_race_day(list);
    return list.props();
}

std::vector<Prop> backdrops() {
    // A lower sun, further to the side, carves the slopes of distant land.
    Light raking = midday;
    raking.to_sun = {-0.8, 0.52, -0.22};
    raking.sky = hex(0x88a8e4);
    raking.sun = hex(0xb09860);

    std::vector<Prop> list;
    const auto add_land = [&](const char* name, int pixels, auto model, glm::vec2 size, int seed) {
        list.push_back({name, [=] { return skyline(model(size, seed), pixels, raking); }});
    };
    int cloud_seed = 0;
    for (const float tallness : {0.5F, 0.4F, 0.32F, 0.25F}) {
        list.push_back({"cloud", [=, seed = ++cloud_seed] { return cumulus(tallness, {}, seed); }});
    }
    list.push_back({"wisp", [] { return cirrus({}, 1); }});
    list.push_back({"wisp", [] { return cirrus({}, 7); }});
    add_land("mountain", 1200, mountain, {4000, 860}, 6);
    add_land("mountain", 1200, mountain, {4000, 740}, 14);
    add_land("mountain", 1200, mountain, {4000, 620}, 7);
    add_land("hill", 1100, farmed_hill, {700, 105}, 8);
    add_land("hill", 1100, farmed_hill, {700, 85}, 9);
    add_land("hill", 1100, farmed_hill, {700, 68}, 10);
    add_land("island", 900, island, {380, 52}, 11);
    add_land("island", 800, island, {300, 32}, 12);
    list.push_back({"lighthouse-island", [=] { return skyline(lighthouse_island(), 700, midday); }});
    return list;
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::coast
