#include "landscapes/landscape.hpp"
#include "landscapes/salt/flats.hpp"
#include "landscapes/salt/spaceport.hpp"
#include "scenery/clouds.hpp"
#include "scenery/drylands.hpp"
#include "scenery/highlands.hpp"
#include "scenery/promenade.hpp"

// A flooded salt flat at dawn, from which rockets are launched.
namespace sundrift::bake::salt {
namespace {

using drylands::distant;
using drylands::head_on;
using drylands::roadside;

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

constexpr Rgb lemon = hex(0xffc030);
constexpr Rgb mint = hex(0x20c8c0);
constexpr Rgb cobalt = hex(0x4070f0);
constexpr Rgb orchid = hex(0xf060c0);

void add_flats(PropList& list) {
    for (const int smaller : {0, 1, 2}) {
        list.add("cone", distant(80), salt_cones, smaller, smaller + 1);
        list.add("heap", distant(90), salt_cones, smaller, smaller + 4);
    }
    list.add("crystals", distant(100), crystals, hex(0xff90c0), 1);
    list.add("crystals", distant(100), crystals, hex(0x70d8e8), 2);
    list.add("crystals", distant(100), crystals, hex(0xb8a0f8), 3);
    list.add("blocks", distant(70), block_stack, 4, 0.8F);
    list.add("blocks", distant(70), block_stack, 6, 0.7F);
    list.add("flag", distant(80), flag, signal_red, lemon, 6.5F);
    list.add("flag", distant(80), flag, mint, cobalt, 6.0F);
    list.add("flag", distant(80), flag, lemon, orchid, 6.9F);
    list.add("flag", distant(80), flag, cobalt, orchid, 6.2F);
    list.add("flag-stand", distant(50), flag_stand, 1);
    list.add("yacht", head_on(52, -0.5F), land_yacht, signal_red, lemon);
    list.add("yacht", head_on(52, -0.5F), land_yacht, cobalt, mint);
    list.add("yacht", head_on(52, -0.5F), land_yacht, lemon, orchid);
    list.add("airship", distant(18, 0.2F), airship);
}

void add_spaceport(PropList& list) {
    list.add("rocket", distant(19), launch_pad);
    list.add("dish", distant(36), radio_dish, 0.75F);
    list.add("dish", distant(36), radio_dish, 0.45F);
    list.add("hangar", roadside(Hand::right, 34), hangar, "ORBIT 1", signal_red);
    list.add("hangar", roadside(Hand::right, 34), hangar, "ORBIT 2", mint);
    list.add("tank", distant(34), fuel_sphere);
    list.add("tower", distant(32), control_tower);
    list.add("grandstand", roadside(Hand::right, 30), grandstand, "SALT MIRROR SPEED WEEK");
}

std::vector<Prop> props() {
    PropList list(dawn);
    add_flats(list);
    add_spaceport(list);
    drylands::add_flock(list, hex(0xff80a0), 7);
    drylands::add_road_signs(list,
                             {signal_red, chalk, hex(0x5048c0), mint, [] { return block_stack(11, 0.95F); }});
    return list.props();
}

std::vector<Prop> backdrops() {
    constexpr CloudColours blush{rgb(0xa098e0), rgb(0xf8b0d0), rgb(0xfff0d8)};
    std::vector<Prop> list;
    list.push_back({"halo", [] { return drylands::sun_halo(rgb(0x603810)); }});
    list.push_back({"sun", [] { return drylands::low_sun(rgb(0xfffff0), rgb(0xfff0c0), 0.5F); }});
    list.push_back({"cloud", [=] { return cumulus(0.42F, blush, 21); }});
    list.push_back({"cloud", [=] { return cumulus(0.28F, blush, 22); }});
    for (const int seed : {1, 2}) {
        list.push_back(
            {"streak", [=] { return drylands::streak_cloud(rgb(0xb0a0e8), rgb(0xffd0d0), seed + 7); }});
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
