#include "landscapes/landscape.hpp"
#include "landscapes/savanna/animals.hpp"
#include "landscapes/savanna/bushveld.hpp"
#include "landscapes/savanna/horizon.hpp"
#include "landscapes/savanna/huts.hpp"
#include "scenery/birds.hpp"
#include "scenery/flamingos.hpp"
#include "scenery/foliage.hpp"
#include "scenery/grasses.hpp"
#include "scenery/promenade.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/views.hpp"

// Golden grassland at dusk, under a great amber sun.
namespace sundrift::bake::savanna {
namespace {

constexpr Light dusk{
    .to_sun = {-0.9, 0.3, 0.02},
    .sun = {1.0, 0.68, 0.2},
    .sky = {0.5, 0.62, 0.62},
    .ground = {0.6, 0.48, 0.34},
    .occlusion_floor = 0.48F,
    .to_rim = {-0.55, 0.6, 0.55},
    .rim = {1.0, 0.68, 0.2},
    .zenith = hex(0x105868),
    .horizon = hex(0xffc050),
    .land = hex(0x806020),
};

using open_plain::afar;
using open_plain::ahead;
using open_plain::beside;

constexpr Rgb teal = hex(0x108880);
constexpr Rgb amber = hex(0xffb020);
constexpr Rgb rust = hex(0xd04820);

void add_plants(PropList& list) {
    constexpr Tussocks gold{hex(0x785018), hex(0xe8b040), {1.3, 1.3}};
    constexpr Tussocks red_oat{hex(0x704018), hex(0xe08830), {1.1, 1.5}};
    constexpr Tussocks olive{hex(0x405028), hex(0xb0a838), {1.2, 1.1}, 0.45F};
    list.add("acacia", ahead(62), acacia, 9.5F, 1.2F, 1);
    list.add("acacia", ahead(62), acacia, 8.0F, -1.4F, 2);
    list.add("acacia", ahead(56), acacia, 11.0F, -0.4F, 3);
    list.add("flame-tree", ahead(58), flame_tree, 9.0F, 0.8F, 4);
    list.add("flame-tree", ahead(58), flame_tree, 8.0F, -1.0F, 5);
    list.add("baobab", ahead(50), baobab, 15.0F, 1);
    list.add("baobab", ahead(50), baobab, 12.0F, 2);
    int seed = 0;
    for (const Tussocks& tussocks : {gold, red_oat, gold, olive}) {
        list.add("grass", ahead(84), dry_grass, tussocks, ++seed);
    }
    for (const Rgb tip : {hex(0x78b040), hex(0x50a050)}) {
        list.add("sedge", ahead(84), dry_grass, Tussocks{hex(0x185038), tip, {1.2, 1}, 0.45F}, ++seed);
    }
    list.add("reeds", ahead(80), dry_grass, Tussocks{hex(0x205038), hex(0x98b040), {0.7, 1.7}}, 5);
    list.add("thicket", ahead(60), bush, glm::vec2{2, 1.6}, Foliage{hex(0x284830), hex(0x98a038)}, 1);
    list.add("thicket", ahead(60), bush, glm::vec2{1.6, 1.9},
             Foliage{hex(0x284830), hex(0x889838), rust, 0.25F}, 2);
}

void add_animals(PropList& list) {
    constexpr float leftwards = half_turn - 0.25F;
    list.add("giraffe", ahead(76, 0.25F), giraffe, 0.35F);
    list.add("giraffe", ahead(76, leftwards), giraffe, -0.2F);
    list.add("elephant", ahead(90, 0.45F), elephant, 0.3F);
    list.add("elephant", ahead(90, leftwards), elephant_family);
    list.add("zebra", ahead(110, 0.2F), zebra, true, 0.1F);
    list.add("zebra", ahead(110, leftwards), zebra, false, 0.2F);
    list.add("zebra", ahead(110, leftwards), zebra, true, -0.12F);
    for (const int birds : {3, 6, 8}) {
        list.add("flamingos", afar(64), flamingos, birds, birds);
    }
    add_skein(list, "birds", 9, hex(0x283030), hex(0x181c1c));
}

std::vector<Prop> props() {
    PropList list(dusk);
    add_plants(list);
    add_animals(list);
    for (const int seed : {1, 2}) {
        list.add("mound", ahead(64), termite_mound, seed);
        list.add("kopje", ahead(44), kopje, seed);
    }
    list.add("lion-rock", ahead(38), lion_rock);
    list.add("hut", ahead(48, 0.4F), rondavel, teal);
    list.add("hut", ahead(48, -0.3F), rondavel, rust);
    list.add("flag", ahead(60), feather_flag, "SAFARI", teal, amber);
    list.add("flag", ahead(60), feather_flag, "GOAL", rust, amber);
    list.add("grandstand", beside(Hand::right, 30), grandstand, "LION PLAIN SAFARI");
    list.add("balloon", afar(14), hot_air_balloon, std::vector{teal, amber, rust});
    add_road_signs(list, liveried_signs(ahead, {hex(0x104850), hex(0xffe070), teal, amber, thatched_pier}));
    return list.props();
}

std::vector<Prop> backdrops() {
    std::vector<Prop> list;
    list.push_back({"halo", [] { return sun_halo(rgb(0xff9018)); }});
    list.push_back({"sun", [] { return sun_disc(rgb(0xffe470), rgb(0xff6810), 1); }});
    list.push_back({"mountain", [] { return skyline(snowy_mountain(), 1300, dusk); }});
    for (const int seed : {4, 5}) {
        list.push_back({"cloud", [=] { return streak_cloud(rgb(0x487868), rgb(0xffc050), seed); }});
        list.push_back({"plain", [=] { return skyline(far_plain(seed), 1400, dusk); }});
    }
    list.push_back({"cloud", [] { return streak_cloud(rgb(0xd07828), rgb(0xffb840), 6); }});
    return list;
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::savanna
