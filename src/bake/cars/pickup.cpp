#include "cars/cabin.hpp"
#include "cars/car_model.hpp"
#include "cars/fittings.hpp"
#include "mesh/shapes.hpp"

#include <cmath>

// Traffic: a farm pickup with a load of melons.
namespace sundrift::bake {
namespace {

constexpr Patch bed{{0, 1.15F}, {0.8F, 0.92F}, 0.04F};
constexpr float bed_top = 1.12F;
constexpr Patch headlamp = disc({0.72F, 0.86F}, 0.1F);
constexpr Patch grille{{0, 0.8F}, {0.55F, 0.15F}, 0.05F};

ShellLines lines() {
    return {
        .half_width = {{0, 0.96F},
                       {0.5F, 1.0F},
                       {1.1F, 1.025F},
                       {2.2F, 0.98F},
                       {3.85F, 1.02F},
                       {4.5F, 0.98F},
                       {4.7F, 0.86F}},
        .wing = {{0, bed_top}, {3.5F, bed_top}, {4.4F, 1.06F}, {4.7F, 0.96F}},
        .centre = {{0, bed_top}, {2.2F, bed_top}, {3.5F, 1.17F}, {4.4F, 1.12F}, {4.7F, 1.0F}},
        .floor = {{0, 0.52F}, {0.6F, 0.46F}, {1.3F, 0.36F}, {4.2F, 0.36F}, {4.7F, 0.46F}},
        .tail = {{0.5F, 0.09F}, {1.1F, 0.08F}},
        .tail_sweep = 0.06F,
        .shoulder = 0.1F,
    };
}

Cabin cab() {
    return {
        .slices = {{1.02F, 2.14F, 3.68F, 0.91F},
                   {1.16F, 2.16F, 3.6F, 0.9F},
                   {1.4F, 2.2F, 3.46F, 0.86F},
                   {1.64F, 2.26F, 3.32F, 0.81F},
                   {1.73F, 2.38F, 3.2F, 0.7F}},
        .crown = 0.04F,
        .roundness = 0.3F,
        .rear_window = {{0, 1.43F}, {0.62F, 0.15F}, 0.08F, -0.12F},
        .side_windows = {{{3.0F, 1.41F}, {0.52F, 0.18F}, 0.06F}},
        .side_windows_end = 0.2F,
        .material = stuff::ivory,
        .heads = {{0.38F, 1.46F, 2.65F}},
    };
}

void draw_tail(SurfacePoint& point) {
    constexpr Patch lamp{{0.85F, 0.8F}, {0.055F, 0.115F}, 0.03F};
    const glm::vec2 at = from_behind(point.position);
    draw_seam(point, Patch{{0, 1}, {0.75F, 0.38F}, 0.03F}.distance(at));
    draw_band(point, Patch{{0, 0.86F}, {0.62F, 0.075F}, 0.04F}.distance(at));
    draw_bezel(point, Patch{{0, 1.02F}, {0.09F, 0.002F}}.distance(at));
    draw_bezel(point, lamp.distance(at));
    draw_lamp(point, lamp, Lens::brake);
    draw_lamp(point, {{0.85F, 0.99F}, {0.055F, 0.04F}, 0.02F}, Lens::indicator);
}

void draw_panels(SurfacePoint& point) {
    if (std::abs(point.position.x) > 0.88F) {
        const glm::vec2 at = from_side(point.position);
        draw_band(point, Patch{{2.4F, 0.94F}, {2.05F, 0.04F}, 0.04F}.distance(at));
        draw_door(point, {{2.85F, 1}, {0.5F, 0.54F}, 0.06F}, 1.03F);
        draw_seam(point, at.x - 2.12F);
    }
}

Mesh melon(glm::vec3 centre, float yaw) {
    const auto stripes = [](SurfacePoint& point) {
        if (in_stripe(point.uv.x + 0.008F * std::sin(40 * point.uv.y), 0.1F, 0.45F)) {
            point.material.colour = hex(0x88d050);
        }
    };
    Mesh fruit;
    fruit.add(ellipsoid({}, {0.17F, 0.23F, 0.17F}, {hex(0x1c7830), 0.4F, 0.15F}, 1, 8).decorate(stripes),
              placed(centre, yaw) * pitched(half_turn / 2));
    return fruit;
}

/// The right half of the heap, and the planks that hold it in.
Mesh load() {
    constexpr Material plank{.colour = hex(0xd09858), .emission = 0.12F};
    Mesh half;
    for (const float z : {0.5F, 0.94F, 1.38F, 1.82F}) {
        half.add(melon({0.19F, bed_top, z}, 0.3F * std::sin(9 * z)));
        half.add(melon({0.57F, bed_top - 0.02F, z}, 0.4F * std::sin(5 * z)));
        half.add(box({0.86F, bed_top + 0.14F, z}, {0.018F, 0.16F, 0.035F}, plank));
    }
    for (const float z : {0.74F, 1.2F, 1.64F}) {
        half.add(melon({0.24F, bed_top + 0.22F, z}, 0.5F + 0.4F * std::sin(7 * z)));
    }
    for (const float y : {bed_top + 0.1F, bed_top + 0.25F}) {
        half.add(box({0.83F, y, bed.centre.y}, {0.014F, 0.045F, bed.half_size.y}, plank));
    }
    return half;
}

} // namespace

CarModel pickup() {
    CarModel car{
        .length = 4.7F,
        .width = 2.05F,
        .rear = {.z = 1.1F, .radius = 0.39F, .tyre_width = 0.3F, .half_track = 1.015F, .rim = Rim::gravel},
        .front = {.z = 3.88F, .radius = 0.39F, .tyre_width = 0.3F, .half_track = 1.01F, .rim = Rim::gravel},
        .role = Role::traffic,
        .indicator = {0.85F, 0.99F, 0.12F}};
    const Shell shell{lines(), car};
    const Cabin cabin = cab();
    const auto openings = [well = cabin_well(cabin)](const glm::vec3& point) {
        return well(point) || (point.y > 0.9F && bed.distance(from_above(point)) < 0);
    };
    car.body = shell.mesh({draw_tail, draw_panels, openings, face(headlamp, grille)});
    car.body.add(cabin_mesh(cabin));
    car.body.add_pair(load());
    car.body.add(bumper(shell, 0.97F, 0.54F, stuff::chrome));
    car.body.add(number_plate("HAH", {0, 0.54F, 0.0F}, white_plate));
    car.body.add_pair(door_mirror(shell.on_deck(0.94F, 3.35F), stuff::chrome));
    return car;
}

} // namespace sundrift::bake
