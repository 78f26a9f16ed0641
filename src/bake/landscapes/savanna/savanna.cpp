#include "landscapes/landscape.hpp"
#include "landscapes/savanna/animals.hpp"
#include "landscapes/savanna/bushveld.hpp"
#include "scenery/drylands.hpp"
#include "scenery/foliage.hpp"
#include "scenery/highlands.hpp"
#include "scenery/promenade.hpp"

// Golden grassland at dusk, under a great amber sun.
namespace sundrift::bake::savanna {
namespace {

using drylands::distant;
using drylands::head_on;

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

constexpr Rgb teal = hex(0x108880);
constexpr Rgb amber = hex(0xffb020);
constexpr Rgb rust = hex(0xd04820);

void add_plants(PropList& list) {
    constexpr drylands::Tussocks gold{hex(0x785018), hex(0xe8b040), {1.3, 1.3}};
    constexpr drylands::Tussocks red_oat{hex(0x704018), hex(0xe08830), {1.1, 1.5}};
    constexpr drylands::Tussocks olive{hex(0x405028), hex(0xb0a838), {1.2, 1.1}, 0.45F};
    list.add("acacia", head_on(62), acacia, 9.5F, 1.2F, 1);
    list.add("acacia", head_on(62), acacia, 8.0F, -1.4F, 2);
    list.add("acacia", head_on(56), acacia, 11.0F, -0.4F, 3);
    list.add("baobab", head_on(50), baobab, 15.0F, 1);
    list.add("baobab", head_on(50), baobab, 12.0F, 2);
    int seed = 0;
    for (const drylands::Tussocks& tussocks : {gold, red_oat, gold, olive}) {
        list.add("grass", head_on(84), drylands::dry_grass, tussocks, ++seed);
    }
    list.add("tuft", head_on(84), drylands::dry_grass,
             drylands::Tussocks{gold.root, gold.tip, {0.7, 0.7}, 0.5F}, 6);
    list.add("reeds", head_on(80), drylands::dry_grass,
             drylands::Tussocks{hex(0x205038), hex(0x98b040), {0.7, 1.7}}, 5);
    list.add("thicket", head_on(60), bush, glm::vec2{2, 1.6}, Foliage{hex(0x284830), hex(0x98a038)}, 1);
    list.add("thicket", head_on(60), bush, glm::vec2{1.6, 1.9},
             Foliage{hex(0x284830), hex(0x889838), rust, 0.25F}, 2);
}

void add_animals(PropList& list) {
    constexpr float leftwards = half_turn - 0.25F;
    list.add("giraffe", head_on(76, 0.25F), giraffe, 0.35F);
    list.add("giraffe", head_on(76, leftwards), giraffe, -0.2F);
    list.add("elephant", head_on(64, 0.45F), elephant, 0.3F);
    list.add("elephant", head_on(64, leftwards), elephant_family);
    list.add("zebra", head_on(76, 0.2F), zebra, true, 0.1F);
    list.add("zebra", head_on(76, leftwards), zebra, false, 0.2F);
    list.add("zebra", head_on(76, leftwards), zebra, true, -0.12F);
    for (const int birds : {3, 6, 8}) {
        list.add("flamingos", distant(64), flamingos, birds, birds);
    }
    drylands::add_flock(list, hex(0x283030), 9);
}

std::vector<Prop> props() {
    PropList list(dusk);
    add_plants(list);
    add_animals(list);
    for (const int seed : {1, 2}) {
        list.add("mound", head_on(64), termite_mound, seed);
        list.add("kopje", head_on(32), kopje, seed);
    }
    list.add("lion-rock", head_on(38), lion_rock);
    list.add("hut", head_on(48, 0.4F), rondavel, teal);
    list.add("hut", head_on(48, -0.3F), rondavel, rust);
    list.add("flag", head_on(60), feather_flag, "SAFARI", teal, amber);
    list.add("flag", head_on(60), feather_flag, "GOAL", rust, amber);
    list.add("grandstand", drylands::roadside(Hand::right, 30), grandstand, "LION PLAIN SAFARI");
    list.add("balloon", distant(14), hot_air_balloon, std::vector{teal, amber, rust});
    drylands::add_road_signs(list, {hex(0x104850), hex(0xffe070), teal, amber, thatched_pier});
    return list.props();
}

std::vector<Prop> backdrops() {
    std::vector<Prop> list;
    list.push_back({"halo", [] { return drylands::sun_halo(rgb(0xff9018)); }});
    list.push_back({"sun", [] { return drylands::low_sun(rgb(0xffe470), rgb(0xff6810), 1); }});
    list.push_back({"mountain", [] { return skyline(snowy_mountain(), 1300, dusk); }});
    for (const int seed : {4, 5}) {
        list.push_back({"cloud", [=] { return drylands::streak_cloud(rgb(0x487868), rgb(0xffc050), seed); }});
        list.push_back({"plain", [=] { return skyline(far_plain(seed), 1400, dusk); }});
    }
    list.push_back({"cloud", [] { return drylands::streak_cloud(rgb(0xd07828), rgb(0xffb840), 6); }});
    return list;
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::savanna
