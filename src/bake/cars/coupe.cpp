#include "cars/cabin.hpp"
#include "cars/car_model.hpp"
#include "cars/fittings.hpp"
#include "cars/shell.hpp"
#include "mesh/shapes.hpp"

#include <cmath>

// A rival: a fastback grand tourer with four round lamps and a ducktail.
namespace sundrift::bake {
namespace {

constexpr Patch headlamp{{0.66F, 0.63F}, {0.11F, 0.065F}, 0.06F};
constexpr Patch grille{{0, 0.36F}, {0.44F, 0.07F}, 0.06F};

ShellLines lines() {
    return {
        .half_width = {{0, 0.93F},
                       {0.35F, 0.99F},
                       {0.92F, 1.025F},
                       {1.5F, 0.98F},
                       {2.1F, 0.93F},
                       {2.8F, 0.94F},
                       {3.45F, 0.975F},
                       {3.95F, 0.91F},
                       {4.22F, 0.76F},
                       {4.36F, 0.48F}},
        .wing = {{0, 0.84F},
                 {0.35F, 0.885F},
                 {0.92F, 0.93F},
                 {1.6F, 0.885F},
                 {2.5F, 0.85F},
                 {3.45F, 0.85F},
                 {4, 0.72F},
                 {4.36F, 0.48F}},
        .centre = {{0, 0.89F}, {0.9F, 0.91F}, {2.8F, 0.87F}, {3.45F, 0.79F}, {4, 0.66F}, {4.36F, 0.48F}},
        .floor = {{0, 0.33F}, {0.45F, 0.3F}, {1, 0.17F}, {3.7F, 0.16F}, {4.36F, 0.22F}},
        .tail = {{0.25F, 0.16F},
                 {0.36F, 0.06F},
                 {0.46F, 0.012F},
                 {0.54F, 0.015F},
                 {0.6F, 0.075F},
                 {0.76F, 0.09F},
                 {0.9F, 0.06F}},
        .tail_sweep = 0.26F,
        .shoulder = 0.26F,
        .scoop = 0.04F,
        .corner_lift = 0.07F,
    };
}

Cabin fastback() {
    return {
        .slices = {{0.8F, 0.2F, 3.2F, 0.8F},
                   {0.93F, 0.42F, 3.04F, 0.775F},
                   {1.1F, 0.82F, 2.76F, 0.715F},
                   {1.25F, 1.27F, 2.48F, 0.635F},
                   {1.315F, 1.52F, 2.32F, 0.53F}},
        .roundness = 0.5F,
        .rear_window = {{0, 1.125F}, {0.5F, 0.125F}, 0.06F, -0.25F},
        .side_windows = {{{1.56F, 1.075F}, {0.2F, 0.125F}, 0.09F, 0.9F},
                         {{2.4F, 1.09F}, {0.6F, 0.14F}, 0.04F, 0.5F}},
        .side_windows_end = 0.32F,
        .heads = {{0.33F, 1.13F, 1.95F}},
    };
}

void draw_tail(SurfacePoint& point) {
    draw_tail_grille(point, {{0, 0.28F}, {0.68F, 0.155F}, 0.05F, -0.6F});
    draw_seam(point, Patch{{0, 0.9F}, {0.36F, 0.3F}, 0.06F}.distance(from_behind(point.position)));
    for (const Patch& lamp : {disc({0.5F, 0.715F}, 0.08F), disc({0.72F, 0.705F}, 0.08F)}) {
        draw_bezel(point, lamp.distance(from_behind(point.position)) - 0.006F);
        draw_lamp(point, lamp, Lens::brake);
    }
    draw_lamp(point, disc({0.72F, 0.705F}, 0.026F), Lens::indicator);
    draw_lamp(point, {{0.66F, 0.495F}, {0.1F, 0.013F}, 0.012F}, Lens::reversing);
}

void draw_panels(SurfacePoint& point) {
    constexpr Patch door{{2.25F, 0.7F}, {0.55F, 0.42F}, 0.12F, 0.1F};
    constexpr Patch gills{{2.94F, 0.57F}, {0.08F, 0.075F}, 0.02F, -0.4F};
    constexpr Patch handle{{1.9F, 0.72F}, {0.06F, 0.002F}, 0.002F};
    if (std::abs(point.position.x) > 0.78F) {
        const glm::vec2 at = from_side(point.position);
        draw_seam(point, door.distance(at));
        draw_slats(point, gills.distance(at), at.y, 0.05F);
        draw_bezel(point, handle.distance(at));
        if (at.y < 0.24F) {
            point.material = stuff::plastic;
        }
    }
}

} // namespace

CarModel coupe() {
    CarModel car{.length = 4.36F,
                 .width = 2.05F,
                 .rear = {.z = 0.94F, .radius = 0.365F, .tyre_width = 0.35F, .half_track = 1.02F},
                 .front = {.z = 3.45F, .radius = 0.35F, .tyre_width = 0.28F, .half_track = 0.97F},
                 .role = Role::rival,
                 .indicator = {0.72F, 0.705F, 0.18F}};
    car.exhausts = {{0.44F, 0.355F, 0.02F}};
    const Shell shell{lines(), car};
    const Cabin cabin = fastback();
    car.body = shell.mesh({draw_tail, draw_panels, cabin_well(cabin), face(headlamp, grille)});
    car.body.add(cabin_mesh(cabin));
    car.body.add(aerofoil({{0, 0.905F, 0.14F}, {0.8F, 0.03F, 0.125F}, 0.045F, 0.15F}, stuff::paint));
    car.body.add(high_brake_lamp({0, 0.925F, 0.025F}, 0.2F));
    car.body.add(number_plate("AVA", {0, 0.705F, 0.065F}, white_plate));
    car.body.add(diffuser(shell, 0.62F, 0.265F));
    car.body.add_pair(exhaust(car.exhausts.front(), 0.058F));
    car.body.add_pair(door_mirror(shell.on_deck(0.83F, 2.66F), stuff::paint));
    return car;
}

} // namespace sundrift::bake
