#include "cars/car_model.hpp"
#include "cars/cockpit.hpp"
#include "cars/fittings.hpp"
#include "mesh/shapes.hpp"

#include <cmath>

// The fastest: a low, sharp-edged wedge with its engine behind the seats and a great wing.
namespace sundrift::bake {
namespace {

constexpr Patch cockpit{{0, 2.36F}, {0.7F, 0.6F}, 0.1F, -0.05F};
constexpr glm::vec3 neck{0.36F, 1.02F, 2.18F};
constexpr Patch fog_lamp{{0.62F, 0.29F}, {0.13F, 0.03F}, 0.008F};
constexpr Patch grille{{0, 0.22F}, {0.44F, 0.045F}, 0.01F};

ShellLines lines() {
    return {
        .half_width = {{0, 1.02F},
                       {0.4F, 1.06F},
                       {0.9F, 1.075F},
                       {1.6F, 1.04F},
                       {2.6F, 0.97F},
                       {3.35F, 0.98F},
                       {4, 0.93F},
                       {4.3F, 0.84F}},
        .wing = {{0, 0.89F},
                 {0.9F, 0.9F},
                 {1.8F, 0.86F},
                 {2.7F, 0.79F},
                 {3.35F, 0.735F},
                 {3.8F, 0.58F},
                 {4.3F, 0.37F}},
        .centre = {{0, 0.89F}, {1.7F, 0.9F}, {2.9F, 0.76F}, {3.6F, 0.59F}, {4.3F, 0.37F}},
        .floor = {{0, 0.44F}, {0.45F, 0.37F}, {1, 0.14F}, {4.3F, 0.13F}},
        .tail = {{0.38F, 0.2F}, {0.56F, 0.1F}, {0.75F, 0.045F}, {0.89F, 0.01F}},
        .tail_sweep = 0.07F,
        .shoulder = 0.1F,
        .scoop = 0.05F,
        .corner_lift = 0.08F,
    };
}

void draw_tail(SurfacePoint& point) {
    constexpr float lamp_height = 0.735F;
    constexpr glm::vec2 lamp_size{0.072F, 0.056F};
    constexpr float lamp_lean = 0.45F;
    draw_tail_grille(point, {{0, lamp_height}, {0.94F, 0.088F}, 0.012F, lamp_lean});
    draw_tail_grille(point, {{0, 0.45F}, {0.62F, 0.11F}, 0.012F, -0.7F});
    for (const float x : {0.47F, 0.645F}) {
        draw_lamp(point, {{x, lamp_height}, lamp_size, 0.006F, lamp_lean}, Lens::brake);
    }
    draw_lamp(point, {{0.82F, lamp_height}, lamp_size, 0.006F, lamp_lean}, Lens::indicator);
    draw_lamp(point, {{0.32F, lamp_height}, {0.045F, lamp_size.y}, 0.006F, lamp_lean}, Lens::reversing);
}

void draw_panels(SurfacePoint& point) {
    constexpr Patch engine_louvres{{0, 0.98F}, {0.4F, 0.66F}, 0.01F, 0.1F};
    constexpr Patch haunch_vent{{0.8F, 0.62F}, {0.1F, 0.24F}, 0.01F};
    constexpr Patch bonnet{{0, 3.75F}, {0.36F, 0.36F}, 0.02F, -0.15F};
    constexpr float sill_height = 0.25F;
    if (point.normal.y > 0.6F) {
        const glm::vec2 at = from_above(point.position);
        draw_slats(point, std::min(engine_louvres.distance(at), haunch_vent.distance(at)), at.y, 0.16F);
        draw_seam(point, bonnet.distance(at));
    } else if (std::abs(point.position.x) > 0.8F) {
        const glm::vec2 at = from_side(point.position);
        const float duct_depth = 0.17F - 0.1F * (at.x - 1.5F);
        const float duct = std::max(
            {std::abs(at.y - 0.54F) - duct_depth, 1.45F + 0.4F * (at.y - 0.54F) - at.x, at.x - 2.7F});
        draw_seam(point, Patch{{2.46F, 0.7F}, {0.48F, 0.42F}, 0.03F, 0.25F}.distance(at));
        if (duct < 0 && in_stripe(at.y, 0.075F, 0.62F)) {
            point.material = stuff::soot;
        } else if (at.y < sill_height) {
            point.material = stuff::plastic;
        }
    }
}

/// A ramp on the shoulder that feeds the engine.
Mesh air_box() {
    constexpr glm::vec3 centre{0.78F, 0.88F, 1.45F};
    constexpr glm::vec3 half_size{0.16F, 0.14F, 0.42F};
    Mesh duct = ellipsoid(centre, half_size, stuff::paint, 0.22F);
    duct.deform([=](const glm::vec3& point) {
        const float height = 0.55F + 0.45F * (point.z - centre.z) / half_size.z;
        return glm::vec3{point.x, centre.y + (point.y - centre.y) * height, point.z};
    });
    duct.add(box(centre + glm::vec3{0, 0.05F, half_size.z}, {0.12F, 0.05F, 0.004F}, stuff::soot));
    return duct;
}

Mesh pop_up_lamp(const Shell& shell) {
    constexpr glm::vec3 half_size{0.17F, 0.075F, 0.15F};
    const glm::vec3 centre = shell.on_deck(0.6F, 3.9F) + glm::vec3{0, 0.035F, 0};
    return ellipsoid(centre, half_size, stuff::paint, 0.22F).decorate([=](SurfacePoint& point) {
        if (point.normal.z > 0.7F) {
            draw_headlamp(point, {from_behind(centre), {0.13F, 0.05F}, 0.015F});
        }
    });
}

} // namespace

CarModel wedge() {
    CarModel car{
        .length = 4.3F,
        .width = 2.15F,
        .rear = {.z = 0.88F, .radius = 0.365F, .tyre_width = 0.47F, .half_track = 1.07F, .rim = Rim::star},
        .front = {.z = 3.35F, .radius = 0.315F, .tyre_width = 0.28F, .half_track = 0.975F, .rim = Rim::star},
        .role = Role::player,
        .indicator = {0.82F, 0.735F, 0.08F}};
    car.exhausts = {{0.13F, 0.46F, 0.02F}, {0.29F, 0.46F, 0.02F}};
    car.crew = {neck,
                {hex(0x8c5838), hex(0x382c28), hex(0xf4f0e8), hex(0xff58a8)},
                {hex(0xf0b490), hex(0xe86030), hex(0x28d8d0), hex(0xff58a8)}};
    const Shell shell{lines(), car};
    car.body = shell.mesh({draw_tail, draw_panels, cockpit_opening(cockpit), face(fog_lamp, grille)});
    const Aerofoil blade{{0, 1.17F, 0.2F}, {1.0F, 0.032F, 0.19F}, 0, 0.08F};
    car.body.add(aerofoil(blade, stuff::paint));
    car.body.add(wing_mounts(blade, 0.62F, 0.84F, stuff::paint));
    car.body.add(number_plate("XOX", {0, 0.735F, 0.01F}, white_plate));
    car.body.add(diffuser(shell, 0.58F, 0.31F));
    for (const glm::vec3& tip : car.exhausts) {
        car.body.add_pair(exhaust(tip, 0.062F));
    }
    car.body.add_pair(air_box());
    car.body.add_pair(pop_up_lamp(shell));
    car.body.add_pair(door_mirror(shell.on_deck(0.88F, 2.95F), stuff::carbon));
    car.body.add(cockpit_interior(shell, cockpit, neck, hex(0xb02838)));
    car.body.add(windscreen({{0.82F, 0.68F, 3.42F}, {0.62F, 1.12F, 2.7F}, 0.22F, 0.026F, stuff::carbon}));
    return car;
}

} // namespace sundrift::bake
