#include "cars/cabin.hpp"
#include "cars/car_model.hpp"
#include "cars/fittings.hpp"
#include "mesh/shapes.hpp"

#include <cmath>

// Traffic: a touring coach with a white roof, a full load of passengers and their trunks on top.
namespace sundrift::bake {
namespace {

constexpr float length = 8.4F;
constexpr float belt_height = 1.62F;
constexpr float roof_height = 2.82F;
constexpr Patch headlamp = disc({0.85F, 0.95F}, 0.13F);
constexpr Patch grille{{0, 0.9F}, {0.55F, 0.2F}, 0.1F};

ShellLines lines() {
    return {
        .half_width = {{0, 1.19F}, {0.5F, 1.24F}, {1.2F, 1.25F}, {7.4F, 1.25F}, {8.1F, 1.2F}, {length, 1.0F}},
        .wing = {{0, 1.72F}, {8, 1.72F}, {length, 1.6F}},
        .centre = {{0, 1.72F}, {8, 1.72F}, {length, 1.6F}},
        .floor = {{0, 0.55F}, {1, 0.46F}, {1.8F, 0.38F}, {length, 0.4F}},
        .tail = {{0.5F, 0.11F}, {1, 0.07F}, {1.7F, 0.09F}},
        .tail_sweep = 0.18F,
        .shoulder = 0.08F,
    };
}

Cabin saloon() {
    constexpr int bays = 6;
    constexpr float bay_length = 1.2F;
    constexpr float window_height = 2.17F;
    Cabin cabin{
        .slices = {{1.6F, 0.11F, 8.3F, 1.2F},
                   {1.8F, 0.12F, 8.28F, 1.2F},
                   {2.2F, 0.18F, 8.18F, 1.18F},
                   {2.62F, 0.3F, 8.02F, 1.13F},
                   {roof_height, 0.6F, 7.7F, 0.92F}},
        .crown = 0.07F,
        .roundness = 0.16F,
        .rear_window = {{0, window_height}, {0.88F, 0.29F}, 0.14F, -0.08F},
        .side_windows_end = 0.3F,
        .material = stuff::ivory,
    };
    for (int bay = 0; bay < bays; ++bay) {
        const float z = 1.35F + bay_length * static_cast<float>(bay);
        cabin.side_windows.push_back({{z, window_height}, {0.52F, 0.3F}, 0.1F, -0.18F});
        cabin.heads.emplace_back(bay % 2 == 0 ? 0.45F : 0.82F, window_height, z - 0.3F);
    }
    return cabin;
}

void draw_belt(SurfacePoint& point) {
    constexpr float flash_height = 1.38F;
    draw_band(point,
              std::min(belt_height - point.position.y, std::abs(point.position.y - flash_height) - 0.05F));
}

void draw_tail(SurfacePoint& point) {
    constexpr Patch engine_grille{{0, 1.06F}, {0.62F, 0.17F}, 0.06F};
    draw_tail_grille(point, engine_grille);
    draw_bezel(point, engine_grille.distance(from_behind(point.position)));
    for (const float y : {0.8F, 1.0F, 1.2F}) {
        const Patch lamp = disc({0.96F, y}, 0.078F);
        draw_bezel(point, lamp.distance(from_behind(point.position)) - 0.006F);
        draw_lamp(point, lamp, y > 1.1F ? Lens::indicator : Lens::brake);
    }
    draw_belt(point);
}

void draw_panels(SurfacePoint& point) {
    constexpr float fluting_top = 0.85F;
    const glm::vec2 at = from_side(point.position);
    if (at.y < fluting_top) {
        point.material = {hex(0xc8d0e0) * (in_stripe(at.y, 0.09F, 0.3F) ? 0.62F : 1.0F), 0.8F, 0.15F};
    }
    for (const float z : {3.25F, 4.35F, 5.45F}) {
        draw_seam(point, Patch{{z, 0.85F}, {0.52F, 0.38F}, 0.05F}.distance(at));
    }
    draw_slats(point, Patch{{0.85F, 1.08F}, {0.35F, 0.14F}, 0.04F}.distance(at), at.y, 0.07F);
    draw_belt(point);
}

Mesh roof_load() {
    constexpr float rail = roof_height + 0.2F;
    Mesh half = rod({{0.82F, roof_height, 3.6F},
                     {0.82F, rail, 3.3F},
                     {0.82F, rail, 2},
                     {0.8F, rail, 0.9F},
                     {0.5F, rail, 0.75F},
                     {0, rail, 0.75F}},
                    0.025F, stuff::chrome);
    half.add(rod({{0.72F, roof_height - 0.05F, 0.8F}, {0.72F, rail, 0.8F}}, 0.022F, stuff::chrome));
    half.add(ellipsoid({0.48F, rail - 0.03F, 1.3F}, {0.24F, 0.15F, 0.4F}, {hex(0xc8803c), 0.2F}, 0.3F, 8));
    half.add(ellipsoid({0.36F, rail - 0.02F, 2.5F}, {0.34F, 0.17F, 0.55F}, {hex(0x2878c8), 0.2F}, 0.3F, 8));
    half.add(lamp_pod({0.8F, 2.62F, 0.3F}, 0.05F, Lens::brake));
    Mesh whole = ellipsoid({0, rail + 0.02F, 1.35F}, {0.2F, 0.2F, 0.42F}, {hex(0xe04848), 0.2F}, 0.4F, 8);
    whole.add_pair(half);
    return whole;
}

} // namespace

CarModel bus() {
    CarModel car{
        .length = length,
        .width = 2.5F,
        .rear = {.z = 2.0F, .radius = 0.5F, .tyre_width = 0.55F, .half_track = 1.23F, .rim = Rim::pressed},
        .front = {.z = 6.7F, .radius = 0.5F, .tyre_width = 0.34F, .half_track = 1.23F, .rim = Rim::pressed},
        .role = Role::traffic,
        .indicator = {0.96F, 1.2F, 0.14F}};
    const Shell shell{lines(), car};
    const Cabin cabin = saloon();
    car.body = shell.mesh({draw_tail, draw_panels, cabin_well(cabin), face(headlamp, grille)});
    car.body.add(cabin_mesh(cabin));
    car.body.add(roof_load());
    car.body.add(bumper(shell, 1.2F, 0.6F, stuff::chrome));
    car.body.add(number_plate("TOOT", {0, 0.76F, 0.025F}, yellow_plate));
    car.body.add_pair(door_mirror({1.2F, 2.0F, 7.8F}, stuff::chrome));
    return car;
}

} // namespace sundrift::bake
