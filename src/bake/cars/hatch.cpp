#include "cars/cabin.hpp"
#include "cars/car_model.hpp"
#include "cars/fittings.hpp"
#include "cars/shell.hpp"
#include "mesh/shapes.hpp"

#include <cmath>

// Traffic: a round little town car with a white roof and a wheel at each corner.
namespace sundrift::bake {
namespace {

constexpr Patch headlamp = disc({0.56F, 0.68F}, 0.085F);
constexpr Patch grille{{0, 0.47F}, {0.36F, 0.08F}, 0.07F};

ShellLines lines() {
    return {
        .half_width = {{0, 0.8F},
                       {0.3F, 0.87F},
                       {0.72F, 0.9F},
                       {1.8F, 0.875F},
                       {2.95F, 0.895F},
                       {3.45F, 0.81F},
                       {3.7F, 0.55F}},
        .wing = {{0, 0.9F}, {0.6F, 0.95F}, {2.4F, 0.92F}, {3.1F, 0.88F}, {3.5F, 0.77F}, {3.7F, 0.58F}},
        .centre = {{0, 0.95F}, {2.6F, 0.97F}, {3.1F, 0.91F}, {3.5F, 0.79F}, {3.7F, 0.58F}},
        .floor = {{0, 0.33F}, {0.4F, 0.3F}, {0.9F, 0.21F}, {3.2F, 0.21F}, {3.7F, 0.28F}},
        .tail = {{0.3F, 0.11F}, {0.5F, 0.065F}, {0.7F, 0.08F}, {0.95F, 0.16F}},
        .tail_sweep = 0.18F,
        .shoulder = 0.22F,
    };
}

void draw_roof(SurfacePoint& point) {
    constexpr float gutter = 1.425F;
    constexpr Patch sunroof{{0, 1.55F}, {0.36F, 0.42F}, 0.08F};
    if (point.position.y > gutter) {
        point.material = stuff::ivory;
        draw_slats(point, sunroof.distance(from_above(point.position)), point.position.z, 0.2F);
    }
    draw_seam(point, point.position.y - gutter);
}

Cabin bubble() {
    return {
        .slices = {{0.82F, 0.14F, 2.9F, 0.79F},
                   {0.98F, 0.21F, 2.78F, 0.775F},
                   {1.2F, 0.35F, 2.58F, 0.73F},
                   {1.41F, 0.55F, 2.36F, 0.66F},
                   {1.5F, 0.76F, 2.16F, 0.55F}},
        .crown = 0.05F,
        .roundness = 0.42F,
        .rear_window = {{0, 1.195F}, {0.5F, 0.16F}, 0.1F, -0.2F},
        .side_windows = {{{1.06F, 1.19F}, {0.29F, 0.165F}, 0.09F, 0.35F},
                         {{2.05F, 1.19F}, {0.61F, 0.165F}, 0.06F, 0.15F}},
        .side_windows_end = 0.26F,
        .heads = {{0.31F, 1.24F, 1.65F}},
        .livery = draw_roof,
    };
}

void draw_tail(SurfacePoint& point) {
    constexpr Patch lamp{{0.615F, 0.715F}, {0.085F, 0.11F}, 0.08F, -0.1F};
    const glm::vec2 at = from_behind(point.position);
    draw_seam(point, Patch{{0, 0.9F}, {0.46F, 0.37F}, 0.09F}.distance(at));
    draw_bezel(point, Patch{{0, 0.79F}, {0.2F, 0.001F}}.distance(at));
    draw_bezel(point, lamp.distance(at) - 0.006F);
    draw_lamp(point, lamp, Lens::brake);
    draw_lamp(point, disc(lamp.centre, 0.034F), Lens::indicator);
}

void draw_panels(SurfacePoint& point) {
    if (std::abs(point.position.x) > 0.76F) {
        const glm::vec2 at = from_side(point.position);
        draw_seam(point, Patch{{1.93F, 0.8F}, {0.52F, 0.48F}, 0.12F}.distance(at));
        draw_bezel(point, Patch{{1.58F, 0.78F}, {0.06F, 0.001F}}.distance(at));
        if (at.y < 0.28F) {
            point.material = stuff::plastic;
        }
    }
}

} // namespace

CarModel hatch() {
    CarModel car{
        .length = 3.7F,
        .width = 1.8F,
        .rear = {.z = 0.76F, .radius = 0.315F, .tyre_width = 0.25F, .half_track = 0.895F, .rim = Rim::hubcap},
        .front = {.z = 2.95F, .radius = 0.315F, .tyre_width = 0.25F, .half_track = 0.89F, .rim = Rim::hubcap},
        .role = Role::traffic,
        .indicator = {0.615F, 0.715F, 0.15F}};
    const Shell shell{lines(), car};
    const Cabin cabin = bubble();
    car.body = shell.mesh({draw_tail, draw_panels, cabin_well(cabin), face(headlamp, grille)});
    car.body.add(cabin_mesh(cabin));
    car.body.add(aerofoil({{0, 1.455F, 0.58F}, {0.55F, 0.022F, 0.12F}, 0.03F, 0.1F}, stuff::ivory));
    car.body.add(high_brake_lamp({0, 1.47F, 0.465F}, 0.13F));
    car.body.add(rod({{0, 1.5F, 0.9F}, {0, 1.78F, 0.72F}}, 0.009F, stuff::plastic));
    car.body.add(ellipsoid({0, 1.79F, 0.715F}, glm::vec3{0.032F}, {hex(0xffb020), 0.4F, 0.3F}, 1, 6));
    car.body.add(bumper(shell, 0.83F, 0.43F, stuff::chrome));
    car.body.add(number_plate("TOT", {0, 0.665F, 0.05F}, yellow_plate));
    car.body.add(exhaust({0, 0.3F, 0.06F}, 0.045F));
    car.body.add_pair(door_mirror(shell.on_deck(0.8F, 2.45F), stuff::ivory));
    return car;
}

} // namespace sundrift::bake
