#include "cars/cabin.hpp"
#include "cars/car_model.hpp"
#include "cars/fittings.hpp"
#include "cars/shell.hpp"

#include <cmath>

// A rival: a low, square-shouldered endurance car with a canopy, twin stripes and a tall wing.
namespace sundrift::bake {
namespace {

constexpr Patch headlamp{{0.7F, 0.52F}, {0.13F, 0.06F}, 0.04F, 0.4F};
constexpr Patch grille{{0, 0.22F}, {0.52F, 0.05F}, 0.04F};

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
    draw_band(point, std::abs(std::abs(point.position.x) - 0.125F) - 0.085F);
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
        .heads = {{0.26F, 0.98F, 2.1F}},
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

void draw_panels(SurfacePoint& point) {
    constexpr Patch wing_louvres{{0.8F, 0.9F}, {0.08F, 0.22F}, 0.02F};
    constexpr Patch intake{{1.62F, 0.48F}, {0.16F, 0.15F}, 0.04F, 0.6F};
    draw_stripes(point);
    if (point.normal.y > 0.6F) {
        draw_slats(point, wing_louvres.distance(from_above(point.position)), point.position.z, 0.11F);
    } else if (std::abs(point.position.x) > 0.76F) {
        const glm::vec2 at = from_side(point.position);
        draw_slats(point, intake.distance(at), at.y, 0.075F);
        draw_roundel(point, {2.4F, 0.45F}, 0.16F);
        if (at.y < 0.23F) {
            point.material = stuff::carbon;
        }
    }
}

} // namespace

CarModel racer() {
    CarModel car{
        .length = 4.36F,
        .width = 2.05F,
        .rear =
            {.z = 0.9F, .radius = 0.365F, .tyre_width = 0.42F, .half_track = 1.02F, .rim = Rim::gold_mesh},
        .front = {.z = 3.4F, .radius = 0.335F, .tyre_width = 0.3F, .half_track = 1.0F, .rim = Rim::gold_mesh},
        .role = Role::rival,
        .indicator = {0.8F, 0.62F, 0.12F}};
    car.exhausts = {{0.075F, 0.405F, 0.01F}};
    const Shell shell{lines(), car};
    const Cabin cabin = canopy();
    car.body = shell.mesh({draw_tail, draw_panels, cabin_well(cabin), face(headlamp, grille)});
    car.body.add(cabin_mesh(cabin));
    const Aerofoil blade{{0, 1.13F, 0.2F}, {1.0F, 0.034F, 0.18F}};
    car.body.add(aerofoil(blade, stuff::carbon).decorate(draw_stripes));
    car.body.add(wing_mounts(blade, 0.5F, 0.75F, stuff::plastic));
    car.body.add(number_plate("808", {0, 0.635F, 0.03F}, yellow_plate));
    car.body.add(diffuser(shell, 0.58F, 0.275F));
    car.body.add_pair(exhaust(car.exhausts.front(), 0.062F));
    car.body.add_pair(door_mirror(shell.on_deck(0.82F, 2.85F), stuff::carbon));
    return car;
}

} // namespace sundrift::bake
