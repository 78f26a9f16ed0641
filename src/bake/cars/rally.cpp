#include "cars/cabin.hpp"
#include "cars/car_model.hpp"
#include "cars/cockpit.hpp"
#include "cars/fittings.hpp"
#include "mesh/shapes.hpp"

#include <cmath>

// At home on dirt: a boxy hatch with blistered arches, mud flaps, a roof spoiler and its roof rolled back.
namespace sundrift::bake {
namespace {

constexpr glm::vec3 neck{0.31F, 1.19F, 2.0F};
constexpr float roof_height = 1.42F;
constexpr float bumper_top = 0.63F;
constexpr Patch open_roof{{0, 1.53F}, {0.57F, 0.8F}, 0.08F};
constexpr Rgb flap_red = hex(0xe02028);
constexpr Patch headlamp{{0.64F, 0.72F}, {0.14F, 0.055F}, 0.015F};
constexpr Patch grille{{0, 0.72F}, {0.8F, 0.07F}, 0.015F};

ShellLines lines() {
    return {
        .half_width = {{0, 0.93F},
                       {0.2F, 0.985F},
                       {0.4F, 1.0F},
                       {1.2F, 1.0F},
                       {1.35F, 0.985F},
                       {1.5F, 0.915F},
                       {1.65F, 0.9F},
                       {2.35F, 0.9F},
                       {2.5F, 0.915F},
                       {2.65F, 0.975F},
                       {2.8F, 0.985F},
                       {3.6F, 0.985F},
                       {3.95F, 0.88F}},
        .wing = {{0, 0.93F}, {0.8F, 0.95F}, {2.6F, 0.94F}, {3.5F, 0.89F}, {3.95F, 0.81F}},
        .centre = {{0, 1.0F}, {2.8F, 1.0F}, {3.5F, 0.92F}, {3.95F, 0.83F}},
        .floor = {{0, 0.44F}, {0.4F, 0.4F}, {1, 0.28F}, {3.5F, 0.28F}, {3.95F, 0.33F}},
        .tail = {{0.4F, 0.08F}, {0.52F, 0.025F}, {0.61F, 0.03F}, {0.66F, 0.09F}, {1, 0.12F}},
        .tail_sweep = 0.09F,
        .shoulder = 0.13F,
    };
}

/// Bands of white, amber and black that sweep up the flank.
void draw_sash(SurfacePoint& point) {
    constexpr float band_width = 0.13F;
    const float across = (point.position.z + 1.1F * point.position.y - 2.0F) / band_width;
    if (across > 0 && across < 3) {
        const Material amber{.colour = hex(0xffa818), .gloss = 0.8F, .finish = Finish::lacquer};
        point.material = across < 1 ? stuff::carbon : across < 2 ? amber : stuff::ivory;
    }
}

void draw_pillars(SurfacePoint& point) {
    if (point.position.y > roof_height - 0.05F) {
        point.material =
            open_roof.distance(from_above(point.position)) < 0.03F ? stuff::plastic : stuff::ivory;
    } else if (std::abs(point.position.x) > 0.66F) {
        draw_sash(point);
    }
}

Cabin greenhouse() {
    return {
        .slices = {{0.86F, 0.15F, 3.06F, 0.84F},
                   {1.0F, 0.19F, 2.96F, 0.83F},
                   {1.18F, 0.33F, 2.78F, 0.79F},
                   {1.36F, 0.49F, 2.6F, 0.745F},
                   {roof_height, 0.6F, 2.5F, 0.68F}},
        .crown = 0.02F,
        .roundness = 0.2F,
        .rear_window = {{0, 1.185F}, {0.62F, 0.135F}, 0.035F, -0.2F},
        .side_windows = {{{1.16F, 1.18F}, {0.3F, 0.14F}, 0.03F, 0.5F},
                         {{2.25F, 1.18F}, {0.66F, 0.14F}, 0.03F, 0.15F}},
        .side_windows_end = 0.17F,
        .tint = 0.45F,
        .open_roof = open_roof,
        .livery = draw_pillars,
    };
}

void draw_tail(SurfacePoint& point) {
    draw_tail_grille(point, {{0, 0.8F}, {0.86F, 0.092F}, 0.015F});
    draw_lamp(point, {{0.56F, 0.8F}, {0.135F, 0.066F}, 0.01F}, Lens::brake);
    draw_lamp(point, {{0.775F, 0.8F}, {0.06F, 0.066F}, 0.01F}, Lens::indicator);
    draw_lamp(point, {{0.35F, 0.8F}, {0.055F, 0.066F}, 0.01F}, Lens::reversing);
    if (point.position.y < bumper_top) {
        point.material = stuff::ivory;
        draw_tail_grille(point, {{0, 0.45F}, {0.56F, 0.1F}, 0.02F, -0.4F});
    }
    draw_seam(point, point.position.y - bumper_top);
}

void draw_panels(SurfacePoint& point) {
    constexpr Patch bonnet_vent{{0.3F, 3.45F}, {0.16F, 0.14F}, 0.02F};
    constexpr Patch air_intake{{0, 0.49F}, {0.55F, 0.065F}, 0.02F};
    constexpr float front_bumper = 3.5F;
    constexpr float sill_height = 0.37F;
    draw_slats(point, bonnet_vent.distance(from_above(point.position)), point.position.z, 0.07F);
    if (std::abs(point.position.x) > 0.78F) {
        draw_sash(point);
        draw_seam(point, Patch{{2.1F, 0.9F}, {0.48F, 0.5F}, 0.04F}.distance(from_side(point.position)));
        draw_roundel(point, {2.15F, 0.66F}, 0.18F);
    }
    if (point.position.z > front_bumper && point.position.y < bumper_top) {
        point.material = stuff::ivory;
        draw_slats(point, air_intake.distance(from_behind(point.position)), point.position.y, 0.05F);
    }
    if (point.position.y < sill_height) {
        point.material = stuff::plastic;
    }
}

Mesh roll_cage() {
    constexpr float top = roof_height - 0.05F;
    constexpr float hoop_z = 1.55F;
    constexpr Material tubing{.colour = hex(0xf4f4f0), .gloss = 0.5F, .emission = 0.45F};
    Mesh half = rod({{0.7F, 0.6F, hoop_z}, {0.68F, 1.15F, hoop_z}, {0.6F, top, hoop_z}}, 0.022F, tubing);
    half.add(rod({{0.6F, top, hoop_z}, {-0.6F, 0.9F, 0.45F}}, 0.022F, tubing));
    half.add(seat(neck, hex(0x383c50)));
    return half;
}

} // namespace

CarModel rally() {
    CarModel car{
        .length = 3.95F,
        .width = 2.0F,
        .rear = {.z = 0.8F, .radius = 0.37F, .tyre_width = 0.34F, .half_track = 0.995F, .rim = Rim::gravel},
        .front = {.z = 3.15F, .radius = 0.37F, .tyre_width = 0.32F, .half_track = 0.985F, .rim = Rim::gravel},
        .role = Role::player,
        .indicator = {0.775F, 0.8F, 0.14F}};
    car.exhausts = {{0.36F, 0.46F, 0.0F}};
    car.crew = {neck,
                {hex(0xd89c70), hex(0x503828), hex(0xff7820), hex(0x1868e0), Headgear::helmet},
                {hex(0xe8a47c), hex(0xe0a050), hex(0xff7820), flap_red, Headgear::helmet}};
    const Shell shell{lines(), car};
    const Cabin cabin = greenhouse();
    car.body = shell.mesh({draw_tail, draw_panels, cabin_well(cabin), face(headlamp, grille)});
    car.body.add(cabin_mesh(cabin));
    const Aerofoil blade{{0, 1.43F, 0.36F}, {0.78F, 0.024F, 0.16F}};
    car.body.add(aerofoil(blade, stuff::paint));
    car.body.add(wing_mounts(blade, 0.7F, 1.15F, stuff::paint));
    car.body.add(number_plate("WAW", {0, 0.8F, 0.07F}, yellow_plate));
    car.body.add_pair(exhaust(car.exhausts.front(), 0.065F));
    car.body.add_pair(roll_cage());
    for (const Axle& axle : {car.rear, car.front}) {
        car.body.add_pair(mud_flap(axle, 0.5F, flap_red));
    }
    for (const float x : {0.13F, 0.39F}) {
        car.body.add_pair(spot_lamp({x, 0.86F, 3.945F}, 0.095F));
    }
    car.body.add_pair(door_mirror(shell.on_deck(0.85F, 2.62F), stuff::ivory));
    return car;
}

} // namespace sundrift::bake
