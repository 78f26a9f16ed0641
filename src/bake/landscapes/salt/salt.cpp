#include "landscapes/landscape.hpp"
#include "landscapes/salt/flats.hpp"
#include "landscapes/salt/spaceport.hpp"
#include "landscapes/salt/works.hpp"
#include "scenery/birds.hpp"
#include "scenery/flamingos.hpp"
#include "scenery/flows.hpp"
#include "scenery/promenade.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/views.hpp"

// A flooded salt flat at dawn, from which rockets are launched.
namespace sundrift::bake::salt {
namespace {

constexpr Light dawn{
    .to_sun = {-0.86, 0.32, -0.25},
    .sun = {0.56, 0.36, 0.1},
    .sky = {0.62, 0.68, 0.92},
    .ground = {0.72, 0.62, 0.86},
    .occlusion_floor = 0.6F,
    .to_rim = {-0.7, 0.5, 0.4},
    .rim = {0.4, 0.26, 0.12},
    .zenith = hex(0x70a0e8),
    .horizon = hex(0xffd8c8),
    .land = hex(0xd8d0f0),
};

using open_plain::afar;
using open_plain::ahead;
using open_plain::beside;

constexpr Rgb lemon = hex(0xffc030);
constexpr Rgb mint = hex(0x20c8c0);
constexpr Rgb cobalt = hex(0x4070f0);
constexpr Rgb orchid = hex(0xf060c0);

void add_flats(PropList& list) {
    for (const int smaller : {0, 1, 2}) {
        list.add("cone", afar(80), salt_cones, smaller, smaller + 1);
        list.add("heap", afar(90), salt_cones, smaller, smaller + 4);
    }
    list.add("crystals", afar(100), crystals, hex(0xff90c0), 1);
    list.add("crystals", afar(100), crystals, hex(0x70d8e8), 2);
    list.add("crystals", afar(100), crystals, hex(0xb8a0f8), 3);
    list.add("blocks", afar(70), block_stack, 4, 0.8F);
    list.add("blocks", afar(70), block_stack, 6, 0.7F);
    list.add("flag", afar(64), flag, signal_red, lemon, 6.5F);
    list.add("flag", afar(64), flag, mint, cobalt, 6.0F);
    list.add("flag", afar(64), flag, lemon, orchid, 6.9F);
    list.add("flag", afar(64), flag, cobalt, orchid, 6.2F);
    list.add("flag-stand", afar(50), flag_stand, 1);
    list.add("yacht", ahead(52, -0.5F), land_yacht, signal_red, lemon);
    list.add("yacht", ahead(52, -0.5F), land_yacht, cobalt, mint);
    list.add("yacht", ahead(52, -0.5F), land_yacht, lemon, orchid);
    list.add("airship", afar(18, 0.2F), airship);
}

void add_lagoon(PropList& list) {
    list.add("halite", afar(42), halite, 11.0F, hex(0xd01878), hex(0xffc0d8), 1);
    list.add("halite", afar(42), halite, 8.0F, hex(0x0880c0), hex(0xa0f8f0), 2);
    list.add("halite", afar(42), halite, 9.5F, hex(0x5828c8), hex(0xe0c0ff), 3);
    for (const int seed : {1, 2}) {
        list.add("islet", afar(38), islet, seed);
        list.add("flamingos", afar(64), flamingos, 4 * seed, seed);
    }
    list.add("balloon", afar(13), hot_air_balloon, std::vector{indigo, lemon, signal_red});
    list.add("balloon", afar(13), hot_air_balloon, std::vector{mint, indigo, chalk});
}

void add_works(PropList& list) {
    list.add("conveyor", afar(21), conveyor);
    list.add("silos", afar(30), silos, hex(0x10a8b8));
    list.add("silos", afar(30), silos, hex(0xf86830));
}

void add_spaceport(PropList& list) {
    list.add("rocket", afar(19), launch_pad);
    list.add({"rocket-flow", [] { return plume({2, 17, 9, rgb(0xfff4f0), rgb(0xd8b8f0)}); }});
    list.add("sounder", afar(30), sounding_rocket, 19.0F, hex(0xffb818));
    list.add("sounder", afar(30), sounding_rocket, 15.0F, mint);
    list.add("sounder", afar(30), sounding_rocket, 17.0F, chalk);
    list.add("hoop", afar(26), timing_hoop, signal_red);
    list.add("hoop", afar(26), timing_hoop, lemon);
    list.add("dish", afar(36), radio_dish, 0.75F);
    list.add("dish", afar(36), radio_dish, 0.45F);
    list.add("hangar", beside(Hand::right, 34), hangar, "ORBIT 1", signal_red);
    list.add("hangar", beside(Hand::right, 34), hangar, "ORBIT 2", mint);
    list.add("tank", afar(34), fuel_sphere);
    list.add("tower", afar(32), control_tower);
    list.add("grandstand", beside(Hand::right, 30), grandstand, "SALT MIRROR SPEED WEEK");
}

std::vector<Prop> props() {
    PropList list(dawn);
    add_flats(list);
    add_lagoon(list);
    add_works(list);
    add_spaceport(list);
    add_skein(list, "birds", 7, hex(0xff80a0), hex(0x683060));
    add_road_signs(list, liveried_signs(ahead, {signal_red, chalk, hex(0x5048c0), mint,
                                                [] { return block_stack(11, 0.95F); }}));
    return list.props();
}

std::vector<Prop> backdrops() {
    constexpr CloudColours blush{rgb(0xa098e0), rgb(0xf8b0d0), rgb(0xfff0d8)};
    std::vector<Prop> list;
    list.push_back({"halo", [] { return sun_halo(rgb(0x603810)); }});
    list.push_back({"sun", [] { return sun_disc(rgb(0xfffff0), rgb(0xfff0c0), 0.5F); }});
    list.push_back({"cloud", [=] { return cumulus(0.42F, blush, 21); }});
    list.push_back({"cloud", [=] { return cumulus(0.28F, blush, 22); }});
    for (const int seed : {1, 2}) {
        list.push_back({"streak", [=] { return streak_cloud(rgb(0xb0a0e8), rgb(0xffd0d0), seed + 7); }});
        list.push_back({"volcanoes", [=] { return skyline(volcanoes(seed), 1400, dawn); }});
    }
    list.push_back({"trail", [] { return skyline(rocket_trail(), 320, dawn); }});
    return list;
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::salt
