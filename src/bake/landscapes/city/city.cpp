#include "atlas/painting.hpp"
#include "landscapes/city/palette.hpp"
#include "landscapes/city/rides.hpp"
#include "landscapes/city/street.hpp"
#include "landscapes/city/towers.hpp"
#include "landscapes/landscape.hpp"
#include "scenery/foliage.hpp"
#include "scenery/glowing.hpp"
#include "scenery/neon.hpp"
#include "scenery/skies.hpp"
#include "scenery/skyline.hpp"
#include "scenery/trees.hpp"
#include "scenery/views.hpp"

// A city round a bay on a wet night, lit by its own signs.
namespace sundrift::bake::city {
namespace {

constexpr Light night{
    .to_sun = {-0.5, 0.3, -0.7},
    .sun = hex(0x602c78),
    .sky = hex(0x3054d0),
    .ground = hex(0x703c98),
    .occlusion_floor = 0.4F,
    .to_rim = {0.7, 0.5, 0.3},
    .rim = hex(0x3088e0),
    .zenith = hex(0x201860),
    .horizon = hex(0xc058c8),
    .land = hex(0x181030),
};

constexpr Viewpoint ahead{.distance = 45};
constexpr Viewpoint beside{.aside = 30, .distance = 65};
constexpr Viewpoint afar{.height = 0, .distance = 500};

/// A beam that leans by `lean` for each unit that it rises from its origin.
Picture searchlight(float lean, Colour colour) {
    Picture picture = blank_backdrop({160, 320});
    paint_over(picture, [&](int x, int y) {
        const glm::vec2 place = place_of(picture, x, y);
        const float off_axis = std::abs(place.x - lean * place.y) / (0.012F + 0.06F * place.y);
        return colour.with_alpha(0.5F * smooth_ramp(1.0F, 0.6F, off_axis) *
                                 std::pow(ramp(2.0F, 0.0F, place.y), 1.2F));
    });
    return picture;
}

void add_buildings(PropList& list) {
    constexpr int right_hand_blocks = 5;
    for (int design = 0; design < block_designs; ++design) {
        const Hand side = design < right_hand_blocks ? Hand::right : Hand::left;
        add_glowing(list, side == Hand::right ? "block-right" : "block-left", beside(side, 23), city_block,
                    design, side);
    }
    for (int design = 0; design < skyscraper_designs; ++design) {
        add_glowing(list, "skyscraper", afar(6, design % 2 == 0 ? -0.4F : 0.4F), skyscraper, design);
    }
    add_glowing(list, "needle", afar(4), needle);
    add_glowing(list, "terminal", ahead(13), terminal);
}

void add_street(PropList& list) {
    constexpr Foliage floodlit{
        .shaded = hex(0x189890), .sunlit = hex(0x70ffe0), .blossom = hex(0xff80d0), .in_bloom = 0.35F};
    add_glowing(list, "lamp-left", ahead(52), street_lamp, Hand::right, cyan);
    add_glowing(list, "lamp-right", ahead(52), street_lamp, Hand::left, magenta);
    add_glowing(list, "arch", ahead(21), light_arch, magenta);
    add_glowing(list, "arch", ahead(21), light_arch, cyan);
    add_glowing(list, "lanterns", ahead(22), lantern_line);
    for (int design = 0; design < emblem_designs; ++design) {
        add_glowing(list, "pylon", ahead(40), pylon_sign, design);
    }
    for (const int design : {0, 3}) {
        add_glowing(list, "screen", ahead(34), screen_on_legs, design);
    }
    list.add("palm", ahead(48), palm, PalmShape{9, 1.1F, 3.7F, 11});
    list.add("palm", ahead(48), palm, PalmShape{7.8F, -1.2F, 3.6F, 12});
    list.add("hedge", ahead(72), bush, glm::vec2{1.7, 1.5}, floodlit, 1);
    list.add("hedge", ahead(72), bush, glm::vec2{1.5, 1.8}, floodlit, 2);
    add_lit_signs(list, hex(0xffe020), cyan, magenta);
}

void add_rides(PropList& list) {
    add_glowing(list, "wheel", afar(9), wheel_stand);
    add_glowing(list, "wheel-rotor", afar(9), ferris_wheel);
    add_glowing(list, "monorail-pier", ahead(30), monorail_pier);
    add_glowing(list, "monorail", View{.eye = {20, -5, -45}, .pixels_per_metre = 36}, monorail_car);
    add_glowing(list, "boat", afar(15), party_boat, cyan);
    add_glowing(list, "boat", afar(15), party_boat, magenta);
    add_glowing(list, "airship", afar(9), airship);
}

std::vector<Prop> backdrops() {
    constexpr CloudColours underlit{.light = rgb(0xa048b0)};
    return {
        {"skyline", [] { return lit_skyline(downtown(200, 1), 1200, night); }},
        {"skyline", [] { return lit_skyline(downtown(105, 2), 1200, night); }},
        {"wheel", [] { return lit_skyline(ferris_wheel(), 340, night); }},
        {"wheel-stand", [] { return lit_skyline(wheel_stand(), 370, night); }},
        {"searchlight", [] { return searchlight(0.18F, rgb(0x80b0ff)); }},
        {"searchlight", [] { return searchlight(-0.18F, rgb(0xe090ff)); }},
        {"wisp", [=] { return cirrus(underlit, 4); }},
    };
}

} // namespace

Landscape landscape() {
    PropList list(night);
    add_buildings(list);
    add_street(list);
    add_rides(list);
    return {list.props(), backdrops()};
}

} // namespace sundrift::bake::city
