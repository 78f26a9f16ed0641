#include "cars/car_model.hpp"
#include "cars/cockpit.hpp"
#include "cars/fittings.hpp"
#include "cars/markings.hpp"
#include "cars/materials.hpp"
#include "cars/shell.hpp"

#include <cmath>

// The all-rounder: mid-engined and open, with wide hips and a fairing behind each seat.
namespace sundrift::bake {
namespace {

constexpr Patch cockpit{{0, 2.12F}, {0.72F, 0.66F}, 0.22F};
constexpr glm::vec3 neck{0.37F, 1.06F, 1.86F};
constexpr Patch headlamp{{0.68F, 0.585F}, {0.14F, 0.05F}, 0.045F, 0.8F};
constexpr Patch grille{{0, 0.3F}, {0.56F, 0.06F}, 0.05F, -0.6F};

ShellLines lines() {
    return {
        .half_width = {{0, 0.985F},
                       {0.3F, 1.025F},
                       {0.88F, 1.055F},
                       {1.4F, 1.0F},
                       {2, 0.935F},
                       {2.7F, 0.945F},
                       {3.38F, 0.99F},
                       {3.9F, 0.92F},
                       {4.2F, 0.76F},
                       {4.36F, 0.45F}},
        .wing = {{0, 0.83F},
                 {0.3F, 0.87F},
                 {0.88F, 0.93F},
                 {1.45F, 0.875F},
                 {2.1F, 0.79F},
                 {2.8F, 0.785F},
                 {3.38F, 0.83F},
                 {3.9F, 0.68F},
                 {4.36F, 0.42F}},
        .centre = {{0, 0.875F},
                   {0.3F, 0.85F},
                   {0.85F, 0.86F},
                   {1.4F, 0.865F},
                   {2.2F, 0.82F},
                   {2.8F, 0.78F},
                   {3.38F, 0.71F},
                   {3.9F, 0.58F},
                   {4.36F, 0.42F}},
        .floor = {{0, 0.36F}, {0.45F, 0.33F}, {0.95F, 0.16F}, {3.6F, 0.14F}, {4.36F, 0.2F}},
        .tail = {{0.2F, 0.2F},
                 {0.33F, 0.1F},
                 {0.48F, 0.02F},
                 {0.56F, 0.01F},
                 {0.62F, 0.065F},
                 {0.72F, 0.085F},
                 {0.8F, 0.07F},
                 {0.88F, 0.05F}},
        .tail_sweep = 0.22F,
        .scoop = 0.085F,
        .corner_lift = 0.085F,
    };
}

void draw_tail(SurfacePoint& point) {
    constexpr Patch lamp_panel{{0, 0.7F}, {0.885F, 0.084F}, 0.055F, 0.35F};
    constexpr Patch valance{{0, 0.32F}, {0.72F, 0.18F}, 0.05F, -0.9F};
    constexpr Patch corner_vent{{0.79F, 0.495F}, {0.1F, 0.026F}, 0.02F, -0.55F};
    for (const Patch& vent : {lamp_panel, valance, corner_vent}) {
        draw_tail_grille(point, vent);
    }
    draw_lamp(point, {{0, 0.702F}, {0.36F, 0.011F}, 0.01F}, Lens::brake);
    draw_lamp(point, {{0.495F, 0.7F}, {0.115F, 0.06F}, 0.045F, 0.35F}, Lens::brake);
    draw_lamp(point, {{0.745F, 0.7F}, {0.115F, 0.06F}, 0.045F, 0.35F}, Lens::brake);
    draw_lamp(point, {{0.745F, 0.7F}, {0.07F, 0.017F}, 0.015F, 0.35F}, Lens::indicator);
}

void draw_panels(SurfacePoint& point) {
    constexpr Patch engine_louvres{{0, 0.86F}, {0.15F, 0.46F}, 0.03F, -0.05F};
    constexpr Patch engine_cover{{0, 0.86F}, {0.64F, 0.56F}, 0.1F};
    constexpr Patch intake{{1.6F, 0.5F}, {0.13F, 0.13F}, 0.04F, 0.45F};
    constexpr Patch door{{2.33F, 0.7F}, {0.5F, 0.43F}, 0.12F, 0.15F};
    constexpr Patch handle{{2.02F, 0.66F}, {0.07F, 0.012F}, 0.012F};
    constexpr float sill_height = 0.225F;
    if (point.normal.y > 0.45F) {
        draw_seam(point, engine_cover.distance(from_above(point.position)));
        draw_slats(point, engine_louvres.distance(from_above(point.position)), point.position.z, 0.13F);
    }
    if (std::abs(point.position.x) > 0.74F) {
        const glm::vec2 at = from_side(point.position);
        draw_seam(point, door.distance(at));
        draw_slats(point, intake.distance(at), at.y, 0.065F);
        if (at.y < sill_height || handle.distance(at) < 0) {
            point.material = stuff::plastic;
        }
    }
}

} // namespace

CarModel roadster() {
    CarModel car{.length = 4.36F,
                 .width = 2.11F,
                 .rear = {.z = 0.9F, .radius = 0.375F, .tyre_width = 0.4F, .half_track = 1.05F},
                 .front = {.z = 3.38F, .radius = 0.345F, .tyre_width = 0.28F, .half_track = 0.985F},
                 .role = Role::player,
                 .indicator = {0.745F, 0.7F, 0.16F}};
    car.exhausts = {{0.335F, 0.395F, 0.0F}, {0.465F, 0.395F, 0.01F}};
    car.crew = {neck,
                {hex(0xc88858), hex(0x7c5030), hex(0x1c78d8), hex(0xf4f4f0)},
                {hex(0xe8a47c), hex(0xf8d080), hex(0xfff8f0), hex(0x28e0d0)}};
    const Shell shell{lines(), car};
    car.body = shell.mesh({draw_tail, draw_panels, cockpit_opening(cockpit), face(headlamp, grille)});
    car.body.add(aerofoil({{0, 0.878F, 0.115F}, {0.92F, 0.027F, 0.11F}, 0.05F, 0.17F}, stuff::paint));
    car.body.add(high_brake_lamp({0, 0.896F, 0.015F}, 0.17F));
    car.body.add(number_plate("YAY", {0, 0.445F, 0.005F}, hex(0xfff0c0)));
    car.body.add(diffuser(shell, 0.62F, 0.285F));
    for (const glm::vec3& tip : car.exhausts) {
        car.body.add_pair(exhaust(tip, 0.056F));
    }
    car.body.add_pair(door_mirror(shell.on_deck(0.85F, 2.68F), stuff::paint));
    car.body.add(cockpit_interior(shell, cockpit, neck, hex(0x3c3644)));
    car.body.add_pair(fairing({neck.x, 0.845F, 1.46F}, {0.22F, 0.105F, 1.1F}));
    car.body.add_pair(roll_hoop({neck.x, 1.022F, 1.495F}, 0.165F));
    car.body.add(windscreen({.foot = {0.8F, 0.78F, 3.08F}, .top = {0.65F, 1.19F, 2.5F}}));
    return car;
}

} // namespace sundrift::bake
