#include "landscapes/city/rides.hpp"

#include "landscapes/city/palette.hpp"
#include "landscapes/city/street.hpp"
#include "scenery/neon.hpp"
#include "scenery/steelwork.hpp"

namespace sundrift::bake::city {
namespace {

constexpr float wheel_radius = 30; // m
constexpr float wheel_hub_height = wheel_radius + 5;

/// A rounded cabin with a band of lit windows round it.
Mesh lit_cabin(glm::vec3 centre, glm::vec3 half_size, Rgb paint) {
    return ellipsoid(centre, half_size, sunny(paint), 0.35F, 14).decorate([=](SurfacePoint& point) {
        const glm::vec3 place = point.position - centre;
        const float up = place.y / half_size.y;
        if (up > -0.05F && up < 0.55F && glm::fract((place.x + place.z) * 0.8F) > 0.2F) {
            point.material = luminous(lamplight, 0.35F);
        }
    });
}

Mesh festoon(glm::vec3 from, glm::vec3 to, int bulbs, float radius) {
    const float sag = glm::distance(from, to) * 0.07F;
    Mesh line;
    for (int bulb = 0; bulb <= bulbs; ++bulb) {
        line.add(bead(along_cable(from, to, sag, static_cast<float>(bulb) / bulbs), radius,
                      neon(neon_colours.at(bulb % neon_colours.size()))));
    }
    return line;
}

} // namespace

Mesh ferris_wheel() {
    constexpr int spokes = 20;
    Mesh wheel = neon_line(ring({0, 0}, wheel_radius), 0, 0.36F, magenta);
    wheel.add(neon_line(ring({0, 0}, 0.88F * wheel_radius), 0, 0.3F, cyan));
    wheel.add(neon_line(star(0.3F * wheel_radius), -0.5F, 0.22F, amber));
    wheel.add(bead({}, 1.8F, neon(lamplight)));
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const glm::mat4 turn = rolled(full_turn * spoke / spokes);
        Mesh arm =
            beam({}, {0, wheel_radius, 0}, 0.26F, luminous(spoke % 2 == 0 ? violet + 0.2F : cyan, 0.5F));
        arm.add(bead({0, wheel_radius + 1.8F, 0}, 1.25F, neon(spoke % 2 == 0 ? amber : lamplight * 0.7F)));
        arm.add(bead({0, 0.6F * wheel_radius, 0}, 0.5F, neon(magenta)));
        wheel.add(arm, turn);
    }
    return wheel;
}

Mesh wheel_stand() {
    constexpr int booths = 9;
    constexpr float booth_pitch = 8;
    constexpr float pier = booths * booth_pitch / 2;
    Mesh stand = block({-pier, -0.5, -4}, {pier, 1.2, 4}, vivid(hex(0x281850)));
    stand.add_pair(beam({13, 0, 1}, {0, wheel_hub_height, 1}, 0.9F, luminous(hex(0xb898f0), 0.25F)));
    stand.add(neon_line({{-pier, 1.2}, {pier, 1.2}}, -4.2F, 0.2F, cyan));
    for (int booth = 0; booth < booths; ++booth) {
        const glm::vec3 foot{(booth + 0.5F) * booth_pitch - pier, 1.2, -1};
        const Rgb colour = neon_colours.at(booth % neon_colours.size());
        stand.add(lathe(foot, {{2.8, 0}, {2.8, 2.4}}, luminous(lamplight, 0.4F))
                      .decorate(stripes({30, 0}, {lamplight, lamplight, midnight})));
        stand.add(lathe(foot, {{3.5, 2.4}, {1.2, 4}, {0, 6}}, luminous(colour, 0.15F))
                      .decorate(stripes({16, 0}, {colour, hex(0xb898e0)})));
    }
    return stand;
}

Mesh monorail_pier() {
    Mesh pier = lathe({}, {{0.8, -0.5}, {0.55, 5}, {1.3, 7.6}}, night_steel, Axis::y, 8);
    pier.add(neon_line({{0, 0.5}, {0, 6}}, -0.9F, 0.07F, violet));
    return pier;
}

Mesh monorail_car() {
    Mesh car = lit_cabin({0, 1.6, 3.5}, {1.6, 1.6, 3.9}, hex(0xc8c8f8));
    car.add(ellipsoid({0, 0.9, 3.5}, {1.66, 0.1, 3.96}, neon(cyan), 0.35F));
    return car;
}

Mesh party_boat(Rgb colour) {
    constexpr glm::vec3 masthead{-1, 10, 0};
    Mesh boat = panel({{-11, 0}, {9.5, 0}, {12.5, 2.4}, {-11.5, 1.8}}, -2.6F, sunny(hex(0x8078c8)));
    boat.add(neon_line({{-11.5, 1.8}, {12.5, 2.4}}, -2.7F, 0.1F, colour));
    boat.add(neon_line({{-11, 0.15}, {9.5, 0.15}}, -2.7F, 0.08F, colour));
    boat.add(lit_cabin({-1.5, 3, 0}, {8.5, 1.3, 2.3}, hex(0xa8a0e0)));
    boat.add(lit_cabin({-2, 5.2, 0}, {5.5, 1.1, 2}, hex(0xa8a0e0)));
    boat.add(rod({{-1, 6, 0}, masthead}, 0.1F, night_steel));
    boat.add(festoon(masthead, {12.4, 2.8, 0}, 14, 0.18F));
    boat.add(festoon(masthead, {-11.5, 4, 0}, 11, 0.18F));
    return boat;
}

Mesh airship() {
    constexpr glm::vec3 radii{22, 6.5, 6.5};
    Mesh ship = ellipsoid({}, radii, matt(chalk), 1, 20).decorate([=](SurfacePoint& point) {
        point.material = vivid(
            glm::mix(magenta * 0.8F, hex(0x383088), smooth_ramp(-radii.y, 0.3F * radii.y, point.position.y)));
    });
    for (const float side : {-1.0F, 1.0F}) {
        ship.add(
            panel({{-13, 4 * side}, {-19, 8 * side}, {-23, 8 * side}, {-21, 0}}, 0, vivid(violet * 0.7F)));
    }
    ship.add(lit_cabin({3, -7, 0}, {4, 1.2, 1.4}, hex(0x8078c8)));
    ship.add(lettering("NEON BAY", {0, 0.4, -radii.z - 0.1F}, {28, 4.4}, neon(cyan), {.weight = 1.7F}));
    return ship;
}

} // namespace sundrift::bake::city
