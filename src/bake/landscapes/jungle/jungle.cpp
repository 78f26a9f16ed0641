#include "landscapes/jungle/falls.hpp"
#include "landscapes/jungle/flora.hpp"
#include "landscapes/jungle/horizon.hpp"
#include "landscapes/jungle/ruins.hpp"
#include "landscapes/landscape.hpp"
#include "scenery/birds.hpp"
#include "scenery/sign_sets.hpp"
#include "scenery/signs.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/views.hpp"

// A rain forest in a shower, with the sun breaking through from behind on the left.
namespace sundrift::bake::jungle {
namespace {

constexpr Light sunshower{
    .to_sun = {-0.55, 0.6, -0.58},
    .sun = hex(0xac9c58),
    .sky = hex(0x8cbcd0),
    .ground = hex(0x70a8a8),
    .occlusion_floor = 0.5F,
    .to_rim = {-0.6, 0.8, 0.1},
    .rim = hex(0x304030),
    .zenith = hex(0x58a0b8),
    .horizon = hex(0xe8fff0),
    .land = hex(0x409858),
};

constexpr Viewpoint ahead{.distance = 45};
constexpr Viewpoint afar{.height = 6, .distance = 160};

constexpr Rgb scarlet = hex(0xff2830);
constexpr Rgb orange = hex(0xff8018);
constexpr Rgb yellow = hex(0xffdc20);
constexpr Rgb magenta = hex(0xff40a8);
constexpr Rgb azure = hex(0x2088ff);

constexpr Foliage flowering(Rgb blossom, float leaf_length) {
    return {emerald.shaded, emerald.sunlit, blossom, 0.55F, leaf_length};
}

void add_forest(PropList& list) {
    list.add("giant-left", ahead(38), forest_giant, 20.0F, 3.0F, emerald, 1);
    list.add("giant-right", ahead(38), forest_giant, 21.0F, -3.0F, emerald, 2);
    list.add("flame-tree", ahead(36), forest_giant, 15.0F, 0.5F, flowering(hex(0xff5028), 0.5F), 3);
    list.add("canopy", ahead(22), canopy, emerald, 1);
    list.add("canopy", ahead(22), canopy, flowering(magenta, 0), 2);
    list.add("canopy", ahead(22), canopy, flowering(yellow, 0), 3);
    list.add("tree-fern", ahead(66), tree_fern, 5.2F, 0.7F, 1);
    list.add("tree-fern", ahead(66), tree_fern, 3.8F, -0.6F, 2);
    list.add("banana", ahead(72), banana, 5.6F, 1);
    list.add("banana", ahead(72), banana, 4.6F, 2);
}

void add_undergrowth(PropList& list) {
    list.add("fern", ahead(96), fern, 2.4F, hex(0x20a848), 1);
    list.add("fern", ahead(96), fern, 2.1F, hex(0x10a070), 2);
    list.add("leaves", ahead(96), elephant_ears, hex(0x18a058), hex(0xc0f080), 1);
    list.add("leaves", ahead(96), elephant_ears, hex(0x289050), hex(0xff58a0), 2);
    list.add("leaves", ahead(96), elephant_ears, hex(0xb02878), hex(0xff98b8), 3);
    list.add("heliconia", ahead(96), heliconia, scarlet, yellow, 1);
    list.add("heliconia", ahead(96), heliconia, orange, yellow, 2);
    list.add("hibiscus", ahead(76), bush, glm::vec2{1.8, 2.2}, flowering(magenta, 0.3F), 1);
    list.add("hibiscus", ahead(76), bush, glm::vec2{1.7, 1.8}, flowering(orange, 0.3F), 2);
}

void add_cliffs(PropList& list) {
    const auto add_falls = [&](const std::string& name, float pixels_per_metre, const Escarpment& cliff) {
        list.add(name, afar(pixels_per_metre), escarpment, cliff);
        list.add(name + "-flow", afar(pixels_per_metre / 2), falling_foam, cliff);
    };
    list.add("cliff", afar(22), escarpment, Escarpment{8, 22, {}, 1});
    list.add("towers", {.eye = {0, 6, -900}, .pixels_per_metre = 2.6F}, karst, glm::vec2{380, 130}, 5);
    add_falls("waterfall", 22, {10, 25, {{-0.5, 3}}, 2});
    add_falls("great-falls", 15, {36, 34, {{-19, 3}, {-2, 8}, {17, 4.5}}, 3});
}

void add_ruins(PropList& list) {
    list.add("temple", afar(18, -0.3F), temple);
    list.add("head-left", ahead(54, -0.3F), stone_head, 1);
    list.add("head-right", ahead(54, 0.3F), stone_head, 2);
    list.add("brazier", ahead(70), brazier, 1);
    list.add("gate", ahead(32), temple_gate);
    list.add("bridge-frame", ahead(34), bridge_frame);
}

void add_parrots(PropList& list) {
    constexpr int frames = 4;
    constexpr Plumage red{1.2F, 0.85F, scarlet, scarlet, yellow, azure};
    constexpr Plumage blue{1.2F, 0.85F, yellow, hex(0x20c8f0), hex(0x20c8f0), azure};
    for (int frame = 0; frame < frames; ++frame) {
        const float beat = static_cast<float>(frame) / frames;
        list.add("red-macaw", ahead(48), flying_bird, red, beat);
        list.add("blue-macaw", ahead(48), flying_bird, blue, beat);
    }
}

void add_signs(PropList& list) {
    const SignSet signs{
        .seen_from = ahead,
        .start = {38, scarlet, yellow},
        .checkpoint = {42, hex(0xf06010), yellow},
        .goal = {38, magenta, yellow},
        .gantry_model = overgrown_gantry,
    };
    add_road_signs(list, signs);
}

std::vector<Prop> props() {
    PropList list(sunshower);
    add_forest(list);
    add_undergrowth(list);
    add_cliffs(list);
    add_ruins(list);
    add_parrots(list);
    add_signs(list);
    return list.props();
}

std::vector<Prop> backdrops() {
    const CloudColours thunderhead{rgb(0x2c6890), rgb(0x70b0c0), rgb(0xf0fce0)};
    Light raking = sunshower;
    raking.to_sun = {-0.8, 0.5, -0.3};

    std::vector<Prop> list;
    int seed = 0;
    for (const float height : {300.0F, 240.0F}) {
        ++seed;
        list.push_back({"karst", [=] { return skyline(karst({900, height}, seed), 1100, raking); }});
        list.push_back({"cloud", [=] { return cumulus(height / 800, thunderhead, 30 + seed); }});
    }
    list.push_back({"mist", [] { return mist_bank(1); }});
    list.push_back({"rainbow", rainbow});
    return list;
}

} // namespace

Landscape landscape() {
    return {props(), backdrops()};
}

} // namespace sundrift::bake::jungle
