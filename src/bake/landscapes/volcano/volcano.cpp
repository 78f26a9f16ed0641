#include "landscapes/landscape.hpp"
#include "landscapes/volcano/basalt.hpp"
#include "landscapes/volcano/fire.hpp"
#include "landscapes/volcano/works.hpp"
#include "scenery/flows.hpp"
#include "scenery/foliage.hpp"
#include "scenery/glowing.hpp"
#include "scenery/neon.hpp"
#include "scenery/promenade.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/views.hpp"

// The slopes of an erupting volcano at twilight: violet from above, and orange from the lava below.
namespace sundrift::bake::volcano {
namespace {

constexpr Light twilight{
    .to_sun = {-0.85, 0.2, -0.42},
    .sun = hex(0xff7030),
    .sky = hex(0x8c80c8),
    .ground = hex(0x804060),
    .occlusion_floor = 0.3F,
    .to_rim = {0.7, 0.6, 0.3},
    .rim = hex(0xa83860),
    .zenith = hex(0x481848),
    .horizon = hex(0xff7848),
    .land = hex(0x802820),
};

constexpr Viewpoint ahead{.height = 3, .distance = 45};
constexpr Viewpoint beside{.aside = 18, .height = 3.5F, .distance = 50};
constexpr Viewpoint afar{.height = 0, .distance = 300};

constexpr int loop_frames = 4;

Mesh spatter_cone(float phase) {
    constexpr glm::vec2 size{5, 2.6};
    Mesh vent = cinder_cone(size, 3);
    vent.add(fountain(10, 90, phase), placed({0, 0.8F * size.y, 1}));
    return vent;
}

Mesh eruption() {
    constexpr glm::vec2 size{1000, 330};
    constexpr glm::vec3 crater{0, 0.93F * size.y, 0};
    Mesh peak = cinder_cone(size, 11);
    peak.add(fountain(230, 420, 0), placed(crater));
    peak.add(ash_cloud(560), placed(crater));
    return peak;
}

/// A heap of cloud turned over, so that it hangs and is lit from below.
Picture pall(float tallness, int seed) {
    Picture cloud = cumulus(tallness, {rgb(0x28102c), rgb(0x501838), rgb(0xb83034)}, seed);
    std::reverse(cloud.pixels.begin(), cloud.pixels.end());
    return cloud;
}

void add_rock(PropList& list) {
    int seed = 0;
    for (const float height : {13.0F, 17.0F, 21.0F}) {
        add_glowing(list, "columns-right", beside(Hand::right, 36), colonnade, glm::vec2{7, height},
                    Hand::right, ++seed);
        add_glowing(list, "columns-left", beside(Hand::left, 32), colonnade, glm::vec2{6, height}, Hand::left,
                    ++seed);
        add_glowing(list, "stumps", ahead(64), colonnade, glm::vec2{1.9F, height / 6},
                    seed % 4 == 0 ? Hand::left : Hand::right, seed);
        add_glowing(list, "clinker", ahead(80), clinker, height / 16, seed);
    }
    add_glowing(list, "arch", ahead(25), column_arch);
    add_glowing(list, "tube-hill", ahead(15), tube_hill);
    add_glowing(list, "cone", afar(10), cinder_cone, glm::vec2{40, 24}, 5);
    list.add({"cone-flow", [] { return plume({22, 46, 5, rgb(0xff8830), rgb(0x401830)}); }});
    add_glowing(list, "lava-fall", afar(21), lava_fall);
    list.add({"lava-fall-flow", [] { return lava_streaks(fall_size); }});
}

void add_fire(PropList& list) {
    for (int frame = 0; frame < loop_frames; ++frame) {
        const float phase = static_cast<float>(frame) / loop_frames;
        add_glowing(list, "vent", afar(26), spatter_cone, phase);
        add_glowing(list, "torch", ahead(64), torch, phase);
    }
    int seed = 0;
    for (const float height : {8.0F, 9.5F, 7.0F}) {
        add_glowing(list, "tree", ahead(56), charred_tree, height, ++seed);
    }
    list.add("aloe", ahead(90), agave, hex(0x50a8a8), hex(0xffa060), 1);
    add_glowing(list, "fumarole", ahead(50), clinker, 1.2F, 9);
    list.add({"fumarole-flow", [] { return plume({0.6F, 9, 0.8F, rgb(0xffa860), rgb(0x90506c)}); }});
}

void add_works(PropList& list) {
    add_glowing(list, "cooling-tower", afar(15), cooling_tower);
    list.add({"cooling-tower-flow", [] {
                  return plume({cooling_tower_height - 2, 44, 7, rgb(0xffc8b0), rgb(0xa05878)});
              }});
    add_glowing(list, "hall", beside(Hand::right, 22), turbine_hall);
    add_glowing(list, "derrick", afar(24), derrick);
    add_glowing(list, "pipe-bridge", ahead(38), pipe_bridge);
    for (const int seed : {1, 2}) {
        list.add("spectators", ahead(64), spectators, seed);
    }
    list.add("flag", ahead(56), feather_flag, "SUMMIT", hex(0xe02040), hex(0xffc030));
    add_lit_signs(list, works_light, works_light, hex(0xffb020));
}

std::vector<Prop> backdrops() {
    return {
        {"eruption", [] { return lit_skyline(eruption(), 1500, twilight); }},
        {"cone",
         [] {
             return lit_skyline(cinder_cone({1000, 400}, 4), 900, twilight);
         }},
        {"ridge",
         [] {
             return lit_skyline(ridge({4000, 480}, 2), 1200, twilight);
         }},
        {"ridge",
         [] {
             return lit_skyline(ridge({4000, 380}, 6), 1200, twilight);
         }},
        {"pall", [] { return pall(0.22F, 31); }},
        {"smoke", [] { return cirrus({.light = rgb(0x401030)}, 5); }},
        {"smoke", [] { return cirrus({.light = rgb(0xff6838)}, 9); }},
    };
}

} // namespace

Landscape landscape() {
    PropList list(twilight);
    add_rock(list);
    add_fire(list);
    add_works(list);
    return {list.props(), backdrops()};
}

} // namespace sundrift::bake::volcano
