#include "cars/cabin.hpp"
#include "cars/car_model.hpp"
#include "cars/fittings.hpp"
#include "cars/shell.hpp"
#include "mesh/shapes.hpp"

#include <cmath>

// Traffic: a two-tone camper with a raised roof and a spare wheel on its back.
namespace sundrift::bake {
namespace {

constexpr float belt_height = 1.2F;
constexpr Patch headlamp = disc({0.68F, 0.85F}, 0.11F);
constexpr Patch grille{{0, 0.55F}, {0.45F, 0.06F}, 0.05F};

ShellLines lines() {
    return {
        .half_width = {{0, 1.0F}, {0.4F, 1.04F}, {1, 1.05F}, {4, 1.05F}, {4.55F, 0.98F}, {4.8F, 0.72F}},
        .wing = {{0, 1.27F}, {4.5F, 1.27F}, {4.8F, 1.1F}},
        .centre = {{0, 1.27F}, {4.5F, 1.27F}, {4.8F, 1.1F}},
        .floor = {{0, 0.4F}, {0.5F, 0.36F}, {1.1F, 0.29F}, {4.8F, 0.32F}},
        .tail = {{0.35F, 0.13F}, {0.7F, 0.1F}, {1.3F, 0.125F}},
        .tail_sweep = 0.16F,
        .shoulder = 0.08F,
    };
}

Cabin saloon() {
    Cabin cabin{
        .slices = {{1.18F, 0.15F, 4.66F, 1.0F},
                   {1.32F, 0.16F, 4.64F, 0.995F},
                   {1.6F, 0.22F, 4.52F, 0.96F},
                   {1.88F, 0.31F, 4.36F, 0.91F},
                   {2.01F, 0.5F, 4.14F, 0.77F}},
        .crown = 0.05F,
        .roundness = 0.24F,
        .rear_window = {{0, 1.61F}, {0.66F, 0.19F}, 0.09F, -0.1F},
        .side_windows_end = 0.26F,
        .material = stuff::ivory,
        .heads = {{0.42F, 1.66F, 3.6F}},
    };
    for (const float z : {1.04F, 1.9F, 2.76F}) {
        cabin.side_windows.push_back({{z, 1.61F}, {0.36F, 0.19F}, 0.07F});
    }
    cabin.side_windows.push_back({{3.85F, 1.61F}, {0.56F, 0.19F}, 0.07F});
    return cabin;
}

void draw_belt(SurfacePoint& point) {
    if (point.position.y > belt_height) {
        point.material = stuff::ivory;
    }
    draw_seam(point, point.position.y - belt_height + 0.02F);
    draw_bezel(point, std::abs(point.position.y - belt_height));
}

void draw_tail(SurfacePoint& point) {
    constexpr Patch lamp{{0.81F, 0.79F}, {0.075F, 0.125F}, 0.06F};
    constexpr Patch indicator = disc({0.81F, 1.02F}, 0.055F);
    const glm::vec2 at = from_behind(point.position);
    draw_seam(point, Patch{{0, 1}, {0.66F, 0.43F}, 0.07F}.distance(at));
    draw_bezel(point, std::min(lamp.distance(at), indicator.distance(at)) - 0.006F);
    draw_lamp(point, lamp, Lens::brake);
    draw_lamp(point, indicator, Lens::indicator);
    draw_belt(point);
}

void draw_panels(SurfacePoint& point) {
    const glm::vec2 at = from_side(point.position);
    draw_slats(point, Patch{{0.72F, 1.02F}, {0.2F, 0.08F}, 0.02F}.distance(at), at.y, 0.05F);
    draw_seam(point, Patch{{2.35F, 1}, {0.6F, 0.6F}, 0.06F}.distance(at));
    draw_seam(point, Patch{{3.8F, 1.3F}, {0.55F, 0.46F}, 0.06F}.distance(at));
    draw_bezel(point, Patch{{2.75F, 1.04F}, {0.07F, 0.001F}}.distance(at));
    draw_belt(point);
}

/// Its cover shows a sun that sinks into the sea.
Mesh spare_wheel() {
    constexpr glm::vec3 centre{0, 0.95F, 0};
    constexpr float radius = 0.33F;
    const auto emblem = [=](SurfacePoint& point) {
        const glm::vec2 at{point.position - centre};
        const bool on_wave = at.y < -0.03F && in_stripe(at.y, 0.06F, 0.62F);
        if (disc({}, 0.21F).distance(at) < 0 && (at.y > -0.02F || on_wave)) {
            point.material = {on_wave ? hex(0x1888d8) : hex(0xff8828), 0.3F, 0.3F};
        }
    };
    Mesh cover =
        lathe(centre, {{radius - 0.04F, 0.015F}, {0, 0}}, {stuff::ivory.colour, 0.3F, 0.2F}, Axis::z, 36);
    cover.decorate(emblem);
    cover.add(lathe(centre,
                    {{radius, 0.18F}, {radius, 0.06F}, {radius - 0.012F, 0.03F}, {radius - 0.04F, 0.015F}},
                    stuff::plastic, Axis::z, 36));
    return cover;
}

Mesh roof_fittings() {
    Mesh roof = ellipsoid({0, 2.08F, 2.75F}, {0.62F, 0.12F, 1.05F}, stuff::paint, 0.4F, 16);
    roof.add_pair(rod({{0.66F, 2, 1.55F},
                       {0.66F, 2.13F, 1.45F},
                       {0.66F, 2.14F, 1.05F},
                       {0.62F, 2.14F, 0.64F},
                       {0.35F, 2.14F, 0.58F},
                       {0, 2.14F, 0.58F}},
                      0.018F, stuff::chrome));
    roof.add_pair(rod({{0.6F, 1.98F, 0.63F}, {0.6F, 2.14F, 0.63F}}, 0.016F, stuff::chrome));
    const auto straps = [](SurfacePoint& point) {
        if (std::abs(std::abs(point.position.x) - 0.27F) < 0.025F) {
            point.material.colour = hex(0x4c2c1c);
        }
    };
    roof.add(
        ellipsoid({0, 2.12F, 1.05F}, {0.48F, 0.11F, 0.33F}, {hex(0xc8803c), 0.2F}, 0.3F).decorate(straps));
    roof.add(high_brake_lamp({0, 1.88F, 0.3F}, 0.16F));
    return roof;
}

} // namespace

CarModel van() {
    CarModel car{
        .length = 4.8F,
        .width = 2.1F,
        .rear = {.z = 1.1F, .radius = 0.37F, .tyre_width = 0.28F, .half_track = 1.035F, .rim = Rim::hubcap},
        .front = {.z = 3.8F, .radius = 0.37F, .tyre_width = 0.28F, .half_track = 1.035F, .rim = Rim::hubcap},
        .role = Role::traffic,
        .indicator = {0.81F, 1.02F, 0.18F}};
    const Shell shell{lines(), car};
    const Cabin cabin = saloon();
    car.body = shell.mesh({draw_tail, draw_panels, cabin_well(cabin), face(headlamp, grille)});
    car.body.add(cabin_mesh(cabin));
    car.body.add(spare_wheel());
    car.body.add(roof_fittings());
    car.body.add(bumper(shell, 1.005F, 0.46F, stuff::ivory));
    car.body.add(number_plate("MOM", {0, 0.47F, 0.02F}, yellow_plate));
    car.body.add_pair(door_mirror({1.0F, 1.36F, 4.15F}, stuff::chrome));
    return car;
}

} // namespace sundrift::bake
