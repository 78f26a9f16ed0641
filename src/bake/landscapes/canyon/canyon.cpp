#include "landscapes/canyon/ghost_town.hpp"
#include "landscapes/canyon/sandstone.hpp"
#include "landscapes/landscape.hpp"
#include "scenery/birds.hpp"
#include "scenery/cacti.hpp"
#include "scenery/foliage.hpp"
#include "scenery/grasses.hpp"
#include "scenery/promenade.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/stones.hpp"
#include "scenery/views.hpp"

// Red rock country at sunset, with the sun low on the left.
namespace sundrift::bake::canyon {
namespace {

constexpr Light sunset{
    .to_sun = {-0.88, 0.3, -0.06},
    .sun = {1.0, 0.64, 0.22},
    .sky = {0.66, 0.54, 0.78},
    .ground = {0.66, 0.42, 0.52},
    .occlusion_floor = 0.5F,
    .to_rim = {-0.7, 0.45, 0.5},
    .rim = {0.9, 0.56, 0.2},
    .zenith = hex(0x7850a8),
    .horizon = hex(0xffc070),
    .land = hex(0x603048),
};

using open_plain::afar;
using open_plain::ahead;
using open_plain::beside;

constexpr Rgb cream = hex(0xffe8b0);
constexpr Rgb coral = hex(0xff4060);
constexpr Rgb turquoise = hex(0x28b0b8);
constexpr Rgb gold = hex(0xffc820);

void add_rocks(PropList& list) {
    int seed = 0;
    for (const float height : {22.0F, 25.0F, 27.0F, 29.0F}) {
        list.add("cliff-right", beside(Hand::right, 31), cliff, Hand::right, height, ++seed);
    }
    for (const float height : {20.0F, 24.0F, 27.0F}) {
        list.add("cliff-left", beside(Hand::left, 22), cliff, Hand::left, height, ++seed);
    }
    for (const float height : {10.0F, 13.0F, 16.0F}) {
        list.add("hoodoo", ahead(28), hoodoo, height, ++seed);
        list.add("rock", ahead(70), scree, red_rock, seed);
    }
    list.add("butte", afar(9), mesa, 9.0F, 1);
    list.add("butte", afar(8), mesa, 17.0F, 3);
    list.add("arch", ahead(25), rock_arch);
}

void add_plants(PropList& list) {
    constexpr Foliage sage{hex(0x486858), hex(0xb8c080), gold, 0, 0.13F};
    constexpr Foliage brittlebush{hex(0x506848), hex(0xa0b060), gold, 0.55F, 0.13F};
    list.add("saguaro", ahead(92), saguaro, 6.8F, 3, red_rock, 1);
    list.add("saguaro", ahead(92), saguaro, 5.8F, 2, red_rock, 2);
    list.add("saguaro", ahead(92), saguaro, 7.6F, 4, red_rock, 4);
    list.add("saguaro", ahead(92), saguaro, 5.0F, 2, red_rock, 5);
    list.add("cactus", ahead(90), prickly_pear, coral, 1);
    list.add("cactus", ahead(90), barrel_cacti, 2);
    list.add("cactus", ahead(90), prickly_pear, gold, 3);
    list.add("cactus", ahead(90), agave, hex(0x68b8a0), hex(0xb8e0c0), 4);
    list.add("scrub", ahead(80), bush, glm::vec2{1.1, 1.1}, sage, 1);
    list.add("scrub", ahead(80), bush, glm::vec2{1, 0.9}, brittlebush, 2);
    for (const float half_width : {0.1F, 0.4F}) {
        list.add("grass", ahead(90), dry_grass,
                 Tussocks{hex(0xb06840), hex(0xffd888), {half_width, 1.2}, 0.8F}, 1);
    }
}

void add_town(PropList& list) {
    for (const Storefront& front :
         {Storefront{"SALOON", hex(0xd04838), 10, 2}, Storefront{"ASSAY", turquoise, 7, 1},
          Storefront{"BANK", hex(0xe8b050), 8, 2}}) {
        list.add("store-right", beside(Hand::right, 40), store, front, Hand::right);
    }
    for (const Storefront& front :
         {Storefront{"HOTEL", hex(0x4890a8), 9, 2}, Storefront{"DRY GOODS", hex(0xe08848), 9, 1},
          Storefront{"JAIL", hex(0xc05868), 7, 1}}) {
        list.add("store-left", beside(Hand::left, 40), store, front, Hand::left);
    }
    list.add("water-tower", ahead(36), water_tower);
    list.add("wind-pump", ahead(36), wind_pump);
    list.add("wind-pump-rotor", afar(36), wind_wheel);
    list.add("wagon", ahead(48, 0.3F), covered_wagon);
    list.add("pole", ahead(70), telegraph_pole);
}

std::vector<Prop> props() {
    PropList list(sunset);
    add_rocks(list);
    add_plants(list);
    add_town(list);
    list.add("balloon", afar(16), hot_air_balloon, std::vector{coral, cream});
    list.add("balloon", afar(16), hot_air_balloon, std::vector{turquoise, cream, gold});
    add_skein(list, "birds", 3, hex(0x482050), hex(0x281430));
    add_road_signs(list, liveried_signs(ahead, {gold, hex(0x281828), hex(0x188898), gold, rock_pier}));
    return list.props();
}

std::vector<Prop> backdrops() {
    std::vector<Prop> list;
    list.push_back({"halo", [] { return sun_halo(rgb(0xe07820)); }});
    list.push_back({"sun", [] { return sun_disc(rgb(0xffffd8), rgb(0xfff8a0), 0.3F); }});
    for (const int seed : {1, 2}) {
        list.push_back({"cloud", [=] { return streak_cloud(rgb(0xb04890), rgb(0xffb878), seed); }});
        list.push_back({"range", [=] { return skyline(mesa_range(seed), 1000, sunset); }});
    }
    list.push_back({"cloud", [] { return streak_cloud(rgb(0x603888), rgb(0xe07090), 3); }});
    list.push_back({"mesa", [] { return skyline(mesa(24, 2), 560, sunset); }});
    list.push_back({"mesa", [] { return skyline(mesa(8, 5), 320, sunset); }});
    list.push_back({"mesa", [] { return skyline(mesa(38, 4), 640, sunset); }});
    return list;
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::canyon
