#include "landscapes/dunes/nomads.hpp"
#include "landscapes/dunes/ruins.hpp"
#include "landscapes/dunes/sands.hpp"
#include "landscapes/landscape.hpp"
#include "scenery/birds.hpp"
#include "scenery/foliage.hpp"
#include "scenery/grasses.hpp"
#include "scenery/promenade.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/stones.hpp"
#include "scenery/views.hpp"

// A sea of sand at noon, and the temples that it has half buried.
namespace sundrift::bake::dunes {
namespace {

constexpr Light noon{
    .to_sun = {-0.68, 0.68, -0.3},
    .sun = hex(0xa8986c),
    .sky = hex(0x9898c0),
    .ground = hex(0xd09070),
    .occlusion_floor = 0.5F,
    .to_rim = {-0.6, 0.8, 0.1},
    .rim = hex(0x484028),
    .zenith = hex(0x2070e0),
    .horizon = hex(0xfff4d8),
    .land = hex(0xe0a850),
};

using open_plain::afar;
using open_plain::ahead;
using open_plain::beside;

constexpr Rgb crimson = hex(0xe02838);
constexpr Rgb lapis = hex(0x1848b8);
constexpr Rgb turquoise = hex(0x10b0c0);
constexpr Rgb gilt = hex(0xffd040);

void add_ruins(PropList& list) {
    list.add("column", ahead(76), column);
    list.add("stump", ahead(60), broken_column, 2.6F, 1);
    list.add("stump", ahead(60), broken_column, 4.6F, 2);
    list.add("colonnade", ahead(48, 0.35F), colonnade, 3);
    list.add("colonnade", ahead(48, 2.9F), colonnade, 2);
    list.add("obelisk", ahead(54, 0.9F), obelisk);
    list.add("jackal-left", ahead(84, 0.3F), jackal);
    list.add("jackal-right", ahead(84, half_turn - 0.3F), jackal);
    list.add("gate", ahead(36), temple_gate);
    list.add("pyramid", afar(14), pyramid);
}

void add_desert(PropList& list) {
    constexpr Tussocks straw{hex(0x988038), hex(0xd8d078), {0.25, 1.1}, 0.8F};
    int seed = 0;
    for (const glm::vec2 size : {glm::vec2{40, 9}, {40, 7}, {40, 10.5}, {40, 8}}) {
        list.add("dune", afar(24), dune, size, Sand{}, ++seed);
    }
    constexpr Sand rusty{hex(0xe88840), {hex(0xf08038), hex(0xffb058)}, {hex(0xb84838), hex(0x682850)}};
    for (const glm::vec2 size : {glm::vec2{40, 16}, {40, 12}}) {
        list.add("red-dune", afar(22), dune, size, rusty, ++seed);
    }
    list.add("tuft", ahead(90), dry_grass, straw, 1);
    list.add("tuft", ahead(70), scree, hex(0xe8b070), 2);
    list.add("tuft", ahead(90), dry_grass, straw, 3);
    list.add("balloon", afar(13), hot_air_balloon, std::vector{crimson, chalk, turquoise});
    list.add("balloon", afar(13), hot_air_balloon, std::vector{lapis, gilt});
    list.add("caravan", ahead(50), caravan);
    list.add("camel", ahead(64, 0.3F), camel, crimson, true, 0.25F);
    list.add("camel", ahead(64, half_turn - 0.3F), camel, turquoise, false, 0.12F);
}

void add_oasis(PropList& list) {
    constexpr Tussocks reeds{hex(0x187858), hex(0xa0d048), {0.9, 2.2}, 0.3F};
    list.add("palm", ahead(64), date_palm, 8.5F, 1.2F, 1);
    list.add("palm", ahead(64), date_palm, 6.2F, -0.9F, 2);
    list.add("palm", ahead(64), date_palm, 10.0F, -0.5F, 3);
    list.add("reeds", ahead(80), dry_grass, reeds, 1);
    list.add("reeds", ahead(70), bush, glm::vec2{1.5, 1.5},
             Foliage{hex(0x187058), hex(0x80c048), hex(0xff5070), 0.4F}, 2);
    list.add("tent", beside(Hand::right, 48), tent, crimson);
    list.add("tent", beside(Hand::right, 48), tent, lapis);
}

std::vector<Prop> props() {
    PropList list(noon);
    add_ruins(list);
    add_desert(list);
    add_oasis(list);
    add_skein(list, "birds", 5, chalk, hex(0x685048));
    add_road_signs(list, liveried_signs(ahead, {lapis, chalk, lapis, gilt, gate_pier}));
    return list.props();
}

std::vector<Prop> backdrops() {
    std::vector<Prop> list;
    for (const int seed : {1, 2, 3}) {
        list.push_back({"sands", [=] { return skyline(sand_sea(seed), 1300, noon); }});
    }
    list.push_back({"pyramid", [] { return skyline(pyramid(), 520, noon); }});
    list.push_back({"sun", [] { return sun_disc(white, white, 0); }});
    list.push_back({"halo", [] { return sun_halo(rgb(0xfff0c0)); }});
    list.push_back({"wisp", [] { return cirrus({}, 3); }});
    list.push_back({"wisp", [] { return cirrus({}, 11); }});
    return list;
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::dunes
