#include "cars/car_model.hpp"
#include "cars/cockpit.hpp"
#include "cars/fittings.hpp"
#include "mesh/shapes.hpp"

#include <cmath>

// The nimblest: a tiny round classic on wire wheels, with a low screen and a suitcase on its tail.
namespace sundrift::bake {
namespace {

constexpr Patch cockpit{{0, 1.86F}, {0.63F, 0.55F}, 0.3F};
constexpr glm::vec3 neck{0.31F, 1.03F, 1.72F};
constexpr Rgb hide = hex(0xb86c34);
constexpr Patch mouth{{0, 0.4F}, {0.34F, 0.095F}, 0.095F};

ShellLines lines() {
    return {
        .half_width = {{0, 0.74F},
                       {0.15F, 0.83F},
                       {0.4F, 0.91F},
                       {0.85F, 0.95F},
                       {1.3F, 0.91F},
                       {1.9F, 0.84F},
                       {2.5F, 0.87F},
                       {3.05F, 0.925F},
                       {3.5F, 0.86F},
                       {3.78F, 0.7F},
                       {3.9F, 0.44F}},
        .wing = {{0, 0.68F},
                 {0.15F, 0.76F},
                 {0.45F, 0.85F},
                 {0.85F, 0.89F},
                 {1.35F, 0.82F},
                 {1.9F, 0.74F},
                 {2.5F, 0.79F},
                 {3.05F, 0.86F},
                 {3.5F, 0.78F},
                 {3.78F, 0.63F},
                 {3.9F, 0.5F}},
        .centre = {{0, 0.63F},
                   {0.2F, 0.71F},
                   {0.6F, 0.79F},
                   {1.25F, 0.83F},
                   {2.5F, 0.82F},
                   {3.1F, 0.75F},
                   {3.6F, 0.64F},
                   {3.9F, 0.52F}},
        .floor = {{0, 0.35F}, {0.4F, 0.29F}, {1, 0.18F}, {3.4F, 0.18F}, {3.9F, 0.28F}},
        .tail = {{0.3F, 0.13F}, {0.42F, 0.065F}, {0.54F, 0.065F}, {0.7F, 0.13F}},
        .tail_sweep = 0.14F,
        .shoulder = 0.3F,
        .corner_lift = 0.04F,
    };
}

void draw_stripe(SurfacePoint& point) {
    draw_band(point, std::abs(point.position.x) - 0.085F);
}

void draw_panels(SurfacePoint& point) {
    constexpr Patch boot_lid{{0, 0.55F}, {0.46F, 0.42F}, 0.16F};
    constexpr Patch gills{{2.52F, 0.5F}, {0.09F, 0.07F}, 0.04F, -0.3F};
    draw_stripe(point);
    if (point.normal.y > 0.6F) {
        draw_seam(point, boot_lid.distance(from_above(point.position)));
    } else if (std::abs(point.position.x) > 0.7F) {
        const glm::vec2 at = from_side(point.position);
        draw_seam(point, Patch{{1.9F, 0.7F}, {0.42F, 0.43F}, 0.2F}.distance(at));
        draw_roundel(point, {1.9F, 0.49F}, 0.145F);
        draw_slats(point, gills.distance(at), at.x, 0.05F);
        draw_bezel(point, gills.distance(at));
    }
}

void draw_nose(SurfacePoint& point) {
    const glm::vec2 at = from_behind(point.position);
    draw_slats(point, mouth.distance(at), at.x, 0.05F);
    draw_bezel(point, mouth.distance(at));
}

/// Strapped to a chrome rack that lies along the boot.
Mesh luggage() {
    constexpr glm::vec3 half_size{0.34F, 0.07F, 0.2F};
    const auto straps = [=](SurfacePoint& point) {
        draw_seam(point, point.position.y - 0.1F);
        if (std::abs(std::abs(point.position.x) - 0.19F) < 0.022F) {
            point.material.colour = hex(0x4c2c1c);
        }
    };
    Mesh load = ellipsoid({0, half_size.y + 0.01F, 0}, half_size, {hex(0xd89048), 0.3F, 0.12F}, 0.28F)
                    .decorate(straps);
    load.add_pair(rod({{0.39F, -0.06F, 0.24F},
                       {0.39F, 0, 0.18F},
                       {0.39F, 0, -0.15F},
                       {0.35F, 0.01F, -0.24F},
                       {0.2F, 0.015F, -0.25F},
                       {0, 0.015F, -0.25F}},
                      0.014F, stuff::chrome));
    return load.moved(placed({0, 0.8F, 0.55F}) * pitched(-0.16F));
}

Mesh quarter_bumper(const Shell& shell) {
    constexpr float height = 0.39F;
    const auto off_tail = [&](float x) { return shell.on_tail(x, height) - glm::vec3{0, 0, 0.035F}; };
    const auto round_ended = [](float, float v) {
        return 0.03F * signed_power(std::sin(v * half_turn), 0.2F);
    };
    Mesh bar = tube({off_tail(0.27F), off_tail(0.5F), off_tail(0.7F), {0.84F, height, 0.36F}}, round_ended,
                    stuff::chrome, {12, 30});
    bar.add(ellipsoid({0.33F, height + 0.035F, 0.04F}, {0.032F, 0.1F, 0.04F}, stuff::chrome, 0.8F, 8));
    return bar;
}

} // namespace

CarModel speedster() {
    CarModel car{
        .length = 3.9F,
        .width = 1.9F,
        .rear = {.z = 0.85F, .radius = 0.345F, .tyre_width = 0.28F, .half_track = 0.94F, .rim = Rim::wire},
        .front = {.z = 3.05F, .radius = 0.335F, .tyre_width = 0.24F, .half_track = 0.915F, .rim = Rim::wire},
        .role = Role::player,
        .indicator = {0.47F, 0.565F, 0.07F}};
    car.exhausts = {{0.07F, 0.3F, 0.01F}};
    car.crew = {neck,
                {hex(0xe0a880), hex(0x907058), hex(0x38609c), hex(0xf0e4cc), Headgear::cap},
                {hex(0xf0b898), hex(0xb87040), hex(0xe82838), hex(0xffe060)}};
    const Shell shell{lines(), car};
    car.body = shell.mesh({draw_stripe, draw_panels, cockpit_opening(cockpit), draw_nose});
    car.body.add(number_plate("TUT", {0, 0.5F, 0.03F}, white_plate));
    car.body.add_pair(lamp_pod({0.63F, 0.6F, 0.1F}, 0.068F, Lens::brake));
    car.body.add_pair(lamp_pod(car.indicator, 0.04F, Lens::indicator));
    car.body.add_pair(spot_lamp({0.6F, 0.66F, 3.78F}, 0.085F));
    car.body.add_pair(quarter_bumper(shell));
    car.body.add_pair(exhaust(car.exhausts.front(), 0.045F));
    car.body.add(luggage());
    car.body.add_pair(fairing({neck.x, 0.8F, 1.36F}, {0.19F, 0.15F, 0.62F}));
    car.body.add_pair(door_mirror(shell.on_deck(0.66F, 2.55F), stuff::chrome));
    car.body.add(cockpit_interior(shell, cockpit, neck, hide));
    car.body.add(windscreen({{0.66F, 0.8F, 2.66F}, {0.58F, 1.1F, 2.4F}, 0.34F, 0.013F, stuff::chrome}));
    return car;
}

} // namespace sundrift::bake
