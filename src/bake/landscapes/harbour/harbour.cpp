#include "landscapes/harbour/docks.hpp"
#include "landscapes/harbour/horizon.hpp"
#include "landscapes/harbour/palette.hpp"
#include "landscapes/harbour/ships.hpp"
#include "landscapes/harbour/street.hpp"
#include "landscapes/harbour/town.hpp"
#include "landscapes/landscape.hpp"
#include "scenery/birds.hpp"
#include "scenery/foliage.hpp"
#include "scenery/promenade.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/views.hpp"

// A northern port on a crisp morning: a gabled town, a suspension bridge and container docks, under snowy
// fells.
namespace sundrift::bake::harbour {
namespace {

constexpr Light morning{
    .to_sun = {-0.38, 0.52, -0.76},
    .sun = hex(0xa08c68),
    .sky = hex(0x94b0e0),
    .ground = hex(0x8494c0),
    .occlusion_floor = 0.46F,
    .to_rim = {-0.7, 0.7, 0.1},
    .rim = hex(0x302c20),
    .zenith = hex(0x3c88e0),
    .horizon = hex(0xfff4e0),
    .land = hex(0x708090),
};

constexpr Viewpoint ahead{.distance = 45};
constexpr Viewpoint beside{.aside = 15, .distance = 42};
constexpr Viewpoint afar{.height = 0, .distance = 260};

void add_town(PropList& list) {
    for (int design = 0; design < house_designs; ++design) {
        const bool on_left = design >= house_designs / 2;
        list.add(on_left ? "house-left" : "house-right",
                 beside(on_left ? Hand::left : Hand::right, 33, 0.62F), gabled_house, design);
    }
    list.add("terrace", afar(14, 0.12F), terrace, 6, 0);
    list.add("terrace", afar(14, -0.12F), terrace, 6, 6);
    list.add("clock-tower", Viewpoint{.distance = 120}(20, -0.4F), clock_tower);
    list.add("town-gate", ahead(23), town_gate);
    list.add("lantern", ahead(76), lantern_post);
    for (const int seed : {1, 2}) {
        list.add("tree", ahead(48), street_tree, seed);
    }
    list.add("bunting", ahead(30), bunting, 1);
    list.add("tulips", ahead(100), flower_bed, signal_red, ochre, 1);
    list.add("tulips", ahead(100), flower_bed, hex(0xff68a0), chalk, 2);
    list.add("flag", ahead(60), feather_flag, "GULL", marine_blue, chalk);
    list.add("flag", ahead(60), feather_flag, "PORT", signal_red, chalk);
}

void add_docks(PropList& list) {
    int seed = 0;
    for (const int tiers : {2, 3, 4}) {
        list.add("containers-right", beside(Hand::right, 36), container_stack, tiers, ++seed);
        list.add("containers-left", beside(Hand::left, 30), container_stack, tiers, ++seed);
        list.add("cargo", ahead(80), cargo, tiers);
    }
    list.add("quay-crane", afar(12, 0.25F), quay_crane, signal_red);
    list.add("quay-crane", afar(12, 0.25F), quay_crane, marine_blue);
    list.add("jib-crane", ahead(25, -0.3F), jib_crane, ochre);
    list.add("bollard", ahead(110), bollard);
    list.add("pier-light", afar(22), pier_light);
    list.add("bridge-tower", ahead(23), bridge_tower);
    list.add("turbine", afar(8), turbine_mast);
    list.add("turbine-rotor", afar(8), turbine_rotor);
}

void add_ships(PropList& list) {
    constexpr int wing_frames = 6;
    list.add("trawler", afar(26, 0.4F), trawler, marine_blue, signal_red);
    list.add("trawler", afar(26, -0.4F), trawler, signal_red, ochre);
    list.add("trawler", afar(26, 0.2F), trawler, bottle_green, buoy_orange);
    list.add("container-ship", afar(9, 0.35F), container_ship, tar, 1);
    list.add("container-ship", afar(9, 0.2F), container_ship, hex(0x1c88d8), 2);
    list.add("tall-ship", afar(13, 0.2F), tall_ship, chalk);
    list.add("tall-ship", afar(11, 0.3F), tall_ship, hex(0xd86038));
    list.add("buoy", afar(36, 0.4F), channel_buoy, signal_red);
    list.add("buoy", afar(36, 0.4F), channel_buoy, hex(0x18b060));
    list.add_loop("gull", wing_frames, afar(70, -0.9F), flying_gull);
}

void add_signs(PropList& list) {
    const SignSet signs{
        .seen_from = ahead,
        .start = {28, signal_red, marine_blue},
        .checkpoint = {34, marine_blue, signal_red},
        .goal = {28, bottle_green, ochre},
        .chevron_pixels = 100,
    };
    add_road_signs(list, signs);
}

std::vector<Prop> backdrops() {
    constexpr CloudColours pearl{rgb(0x90a8d8), rgb(0xdcdcf0), rgb(0xfff8e8)};
    Light raking = morning;
    raking.to_sun = {-0.82, 0.42, -0.3};
    return {
        {"cloud", [=] { return cumulus(0.3F, pearl, 21); }},

        {"wisp", [=] { return cirrus(pearl, 23); }},
        {"fells",
         [=] {
             return skyline(fells({4000, 760}, 3), 1200, raking);
         }},
        {"fells",
         [=] {
             return skyline(fells({4000, 600}, 8), 1200, raking);
         }},
        {"town", [] { return skyline(far_town(), 700, morning); }},
        {"docks", [] { return skyline(far_docks(), 900, morning); }},
    };
}

} // namespace

Landscape landscape() {
    PropList list(morning);
    add_town(list);
    add_docks(list);
    add_ships(list);
    add_signs(list);
    return {list.props(), backdrops()};
}

} // namespace sundrift::bake::harbour
