#include "cars/cabin.hpp"
#include "cars/car_model.hpp"
#include "cars/fittings.hpp"
#include "cars/shell.hpp"
#include "mesh/shapes.hpp"

#include <cmath>

// Traffic: a timber-sided estate with surfboards on its roof.
namespace sundrift::bake {
namespace {

constexpr float roof_height = 1.56F;
constexpr Patch headlamp = disc({0.66F, 0.68F}, 0.09F);
constexpr Patch grille{{0, 0.62F}, {0.5F, 0.11F}, 0.04F};

ShellLines lines() {
    return {
        .half_width = {{0, 0.95F}, {0.4F, 0.985F}, {1, 1.0F}, {3.5F, 0.99F}, {4.15F, 0.94F}, {4.4F, 0.76F}},
        .wing = {{0, 0.99F}, {1, 1.0F}, {3.2F, 0.98F}, {4.1F, 0.92F}, {4.4F, 0.78F}},
        .centre = {{0, 1.0F}, {3.2F, 1.02F}, {4.1F, 0.94F}, {4.4F, 0.78F}},
        .floor = {{0, 0.38F}, {0.5F, 0.34F}, {1.1F, 0.25F}, {3.7F, 0.25F}, {4.4F, 0.34F}},
        .tail = {{0.35F, 0.1F}, {0.6F, 0.07F}, {1, 0.1F}},
        .tail_sweep = 0.12F,
        .shoulder = 0.13F,
    };
}

Cabin long_roof() {
    return {
        .slices = {{0.9F, 0.13F, 3.25F, 0.91F},
                   {1.03F, 0.15F, 3.16F, 0.9F},
                   {1.25F, 0.24F, 2.98F, 0.86F},
                   {1.46F, 0.35F, 2.8F, 0.81F},
                   {1.53F, 0.47F, 2.66F, 0.72F}},
        .roundness = 0.24F,
        .rear_window = {{0, 1.255F}, {0.64F, 0.165F}, 0.06F, -0.18F},
        .side_windows = {{{0.93F, 1.25F}, {0.38F, 0.165F}, 0.05F, 0.3F},
                         {{1.72F, 1.25F}, {0.31F, 0.165F}, 0.04F, 0.1F},
                         {{2.6F, 1.25F}, {0.48F, 0.165F}, 0.04F, 0.1F}},
        .side_windows_end = 0.2F,
        .window_frame = {hex(0xdce2ee), 0.9F, 0.2F},
        .heads = {{0.38F, 1.3F, 2.25F}},
    };
}

/// Dark planks in a pale frame.
void draw_timber(SurfacePoint& point, const Patch& panel, glm::vec2 at) {
    constexpr float frame_width = 0.045F;
    const float distance = panel.distance(at);
    if (distance < 0) {
        const float grain = 1 + 0.1F * std::sin(110 * at.y + 2 * std::sin(5 * at.x));
        const Rgb wood = distance > -frame_width ? hex(0xecc080) : hex(0x9c5428) * grain;
        point.material = {wood, 0.5F, 0.1F};
    }
    draw_seam(point, distance + frame_width);
    draw_seam(point, distance);
}

void draw_tail(SurfacePoint& point) {
    constexpr Patch cluster{{0.79F, 0.74F}, {0.065F, 0.17F}, 0.04F};
    const glm::vec2 at = from_behind(point.position);
    draw_timber(point, {{0, 0.735F}, {0.65F, 0.19F}, 0.05F}, at);
    draw_bezel(point, cluster.distance(at));
    draw_lamp(point, cluster, Lens::brake);
    draw_lamp(point, {{0.79F, 0.615F}, {0.062F, 0.045F}, 0.03F}, Lens::indicator);
}

void draw_panels(SurfacePoint& point) {
    if (std::abs(point.position.x) > 0.88F) {
        const glm::vec2 at = from_side(point.position);
        draw_timber(point, {{2.2F, 0.73F}, {1.85F, 0.17F}, 0.08F}, at);
        draw_seam(point, Patch{{2.5F, 0.8F}, {0.46F, 0.46F}, 0.06F}.distance(at));
        draw_seam(point, at.x - 1.42F);
    }
}

/// Centred on the origin, with its fin up at the back.
Mesh surfboard(const Rgb& colour, const Rgb& band) {
    Mesh board = ellipsoid({}, {0.29F, 0.038F, 1.3F}, {colour, 0.6F, 0.1F}, 0.9F, 16);
    board.decorate([band](SurfacePoint& point) {
        const float across = std::abs(point.position.x);
        if (across < 0.1F) {
            point.material.colour = across < 0.055F ? band : Rgb{1.0F};
        }
    });
    Mesh fin = ellipsoid({0, 0.04F, -0.95F}, {0.014F, 0.17F, 0.09F}, {band, 0.5F, 0.2F}, 1, 8);
    board.add(fin.deform([](const glm::vec3& point) {
        return glm::vec3{point.x, std::max(point.y, 0.1F * point.y), point.z - 3.5F * point.y * point.y};
    }));
    return board;
}

Mesh roof_load() {
    constexpr float bar_height = roof_height + 0.09F;
    Mesh half;
    for (const float z : {0.85F, 2.2F}) {
        half.add(rod(
            {{0, bar_height, z}, {0.5F, bar_height, z}, {0.72F, bar_height - 0.01F, z}, {0.77F, 1.48F, z}},
            0.022F, stuff::chrome));
    }
    const glm::mat4 propped = rolled(-0.16F) * pitched(-0.03F);
    half.add(surfboard(hex(0xffc828), hex(0xff4860)), placed({0.4F, bar_height + 0.075F, 1.36F}) * propped);
    Mesh whole;
    whole.add(surfboard(hex(0x20c8d0), hex(0x1858c8)), placed({0, bar_height + 0.18F, 1.5F}));
    whole.add_pair(half);
    return whole;
}

} // namespace

CarModel wagon() {
    CarModel car{
        .length = 4.4F,
        .width = 2.0F,
        .rear = {.z = 0.95F, .radius = 0.35F, .tyre_width = 0.27F, .half_track = 0.985F, .rim = Rim::hubcap},
        .front = {.z = 3.55F, .radius = 0.35F, .tyre_width = 0.27F, .half_track = 0.975F, .rim = Rim::hubcap},
        .role = Role::traffic,
        .indicator = {0.79F, 0.615F, 0.12F}};
    const Shell shell{lines(), car};
    const Cabin cabin = long_roof();
    car.body = shell.mesh({draw_tail, draw_panels, cabin_well(cabin), face(headlamp, grille)});
    car.body.add(cabin_mesh(cabin));
    car.body.add(roof_load());
    car.body.add(bumper(shell, 0.96F, 0.44F, stuff::chrome));
    car.body.add(number_plate("WOW", {0, 0.725F, 0.05F}, white_plate));
    car.body.add_pair(exhaust({0.52F, 0.32F, 0.08F}, 0.04F));
    car.body.add_pair(door_mirror(shell.on_deck(0.92F, 2.9F), stuff::chrome));
    return car;
}

} // namespace sundrift::bake
