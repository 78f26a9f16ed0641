#include "cars/cabin.hpp"
#include "cars/car_model.hpp"
#include "cars/fittings.hpp"
#include "cars/shell.hpp"
#include "mesh/shapes.hpp"

#include <cmath>

// A rival: a low, square-shouldered endurance car with a canopy, twin stripes and a tall wing.
namespace sundrift::bake {
namespace {

ShellLines lines() {
    return {
        .half_width = {{0, 1.0F},
                       {0.4F, 1.02F},
                       {0.9F, 1.025F},
                       {1.5F, 1.005F},
                       {2.2F, 0.96F},
                       {3.4F, 1.01F},
                       {4, 0.96F},
                       {4.25F, 0.84F},
                       {4.36F, 0.6F}},
        .wing = {{0, 0.8F},
                 {0.4F, 0.85F},
                 {0.9F, 0.89F},
                 {1.6F, 0.81F},
                 {2.4F, 0.73F},
                 {3.4F, 0.81F},
                 {3.95F, 0.62F},
                 {4.36F, 0.32F}},
        .centre = {{0, 0.78F}, {0.9F, 0.79F}, {2.6F, 0.72F}, {3.4F, 0.62F}, {4.36F, 0.32F}},
        .floor = {{0, 0.35F}, {0.45F, 0.32F}, {1, 0.13F}, {4.36F, 0.12F}},
        .tail = {{0.3F, 0.16F}, {0.45F, 0.07F}, {0.6F, 0.07F}, {0.8F, 0.03F}},
        .tail_sweep = 0.12F,
        .shoulder = 0.17F,
        .scoop = 0.13F,
        .corner_lift = 0.1F,
    };
}

void draw_stripes(SurfacePoint& point) {
    const float from_stripe = std::abs(std::abs(point.position.x) - 0.125F);
    if (from_stripe < 0.105F) {
        point.material = from_stripe < 0.085F ? stuff::ivory : stuff::carbon;
    }
}

Cabin canopy() {
    return {
        .slices = {{0.68F, 0.25F, 3.4F, 0.72F},
                   {0.82F, 0.6F, 3.2F, 0.69F},
                   {0.97F, 1.1F, 2.92F, 0.63F},
                   {1.1F, 1.55F, 2.62F, 0.54F},
                   {1.155F, 1.76F, 2.44F, 0.43F}},
        .roundness = 0.58F,
        .rear_window = {{0, 1.0F}, {0.39F, 0.085F}, 0.04F, -0.35F},
        .side_windows = {{{2.4F, 0.965F}, {0.66F, 0.115F}, 0.08F, 1.2F}},
        .side_windows_end = 0.36F,
        .head = {0.26F, 0.98F, 2.1F},
        .livery = draw_stripes,
    };
}

void draw_tail(SurfacePoint& point) {
    draw_tail_grille(point, {{0, 0.635F}, {0.91F, 0.1F}, 0.035F, 0.2F});
    draw_tail_grille(point, {{0, 0.32F}, {0.68F, 0.16F}, 0.03F, -0.7F});
    draw_lamp(point, {{0.59F, 0.682F}, {0.29F, 0.029F}, 0.016F, 0.8F}, Lens::brake);
    draw_lamp(point, {{0.68F, 0.6F}, {0.17F, 0.029F}, 0.016F, 0.8F}, Lens::brake);
    draw_lamp(point, {{0.42F, 0.6F}, {0.06F, 0.022F}, 0.014F, 0.8F}, Lens::indicator);
}

void draw_nose(SurfacePoint& point) {
    constexpr Patch lamp{{0.7F, 0.52F}, {0.13F, 0.06F}, 0.04F, 0.4F};
    constexpr Patch grille{{0, 0.22F}, {0.52F, 0.05F}, 0.04F};
    const glm::vec2 at = from_behind(point.position);
    draw_slats(point, grille.distance(at), at.y, 0.04F);
    draw_headlamp(point, lamp.distance(at), lamp.half_size.y);
}

void draw_panels(SurfacePoint& point) {
    constexpr Patch wing_louvres{{0.8F, 0.9F}, {0.08F, 0.22F}, 0.02F};
    constexpr Patch intake{{1.62F, 0.48F}, {0.16F, 0.15F}, 0.04F, 0.6F};
    constexpr Patch roundel = disc({2.4F, 0.45F}, 0.17F);
    draw_stripes(point);
    if (point.normal.y > 0.6F) {
        draw_slats(point, wing_louvres.distance(from_above(point.position)), point.position.z, 0.11F);
    } else if (std::abs(point.position.x) > 0.76F) {
        const glm::vec2 at = from_side(point.position);
        draw_slats(point, intake.distance(at), at.y, 0.075F);
        if (roundel.distance(at) < 0) {
            const bool on_numeral = Patch{roundel.centre, {0.025F, 0.1F}}.distance(at) < 0;
            point.material = on_numeral ? stuff::plastic : stuff::ivory;
        } else if (at.y < 0.23F) {
            point.material = stuff::carbon;
        }
    }
}

Mesh rear_wing() {
    constexpr float height = 1.13F;
    Mesh wing = aerofoil({{0, height, 0.2F}, {1.0F, 0.034F, 0.18F}}, stuff::carbon).decorate(draw_stripes);
    wing.add_pair(ellipsoid({0.99F, height - 0.015F, 0.22F}, {0.016F, 0.1F, 0.22F}, stuff::paint, 0.35F, 8));
    Mesh pylon = ellipsoid({0.5F, 0.94F, 0}, {0.016F, 0.19F, 0.07F}, stuff::plastic, 0.3F, 6);
    wing.add_pair(pylon.deform([](const glm::vec3& point) {
        return point + glm::vec3{0, 0, 0.22F + 0.45F * (height - point.y)};
    }));
    wing.add(high_brake_lamp({0, height + 0.02F, 0.02F}, 0.24F));
    return wing;
}

} // namespace

CarModel racer() {
    CarModel car{4.36F,
                 2.05F,
                 {0.9F, 0.365F, 0.42F, 1.02F, Rim::gold_mesh},
                 {3.4F, 0.335F, 0.3F, 1.0F, Rim::gold_mesh}};
    car.indicator = {0.8F, 0.62F, 0.12F};
    car.exhausts = {{0.075F, 0.405F, 0.01F}};
    const Shell shell{lines(), car};
    const Cabin cabin = canopy();
    car.body = shell.mesh({draw_tail, draw_panels, cabin_well(cabin), draw_nose});
    car.body.add(cabin_mesh(cabin));
    car.body.add(rear_wing());
    car.body.add(number_plate("808", {0, 0.635F, 0.03F}, hex(0xffd840)));
    car.body.add(diffuser(shell, 0.58F, 0.275F));
    car.body.add_pair(exhaust(car.exhausts.front(), 0.062F));
    car.body.add_pair(door_mirror(shell.on_deck(0.82F, 2.85F), stuff::carbon));
    return car;
}

} // namespace sundrift::bake
