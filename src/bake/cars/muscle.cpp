#include "cars/car_model.hpp"
#include "cars/cockpit.hpp"
#include "cars/fittings.hpp"
#include "mesh/shapes.hpp"

#include <cmath>

// The drifter: a wide convertible with twin stripes, a supercharger through its bonnet and its tail in the
// air.
namespace sundrift::bake {
namespace {

constexpr Patch cockpit{{0, 2.02F}, {0.76F, 0.8F}, 0.16F};
constexpr glm::vec3 neck{0.39F, 1.15F, 2.02F};
constexpr Rgb hide = hex(0xf0e4cc);
constexpr Patch grille{{0, 0.64F}, {0.88F, 0.095F}, 0.04F};

ShellLines lines() {
    return {
        .half_width = {{0, 0.98F},
                       {0.45F, 1.04F},
                       {1.05F, 1.075F},
                       {1.6F, 1.03F},
                       {2.2F, 0.985F},
                       {3.65F, 1.02F},
                       {4.35F, 0.99F},
                       {4.6F, 0.95F}},
        .wing = {{0, 0.97F},
                 {0.5F, 0.99F},
                 {1.15F, 1.02F},
                 {1.6F, 0.97F},
                 {2.1F, 0.91F},
                 {3.6F, 0.9F},
                 {4.35F, 0.84F},
                 {4.6F, 0.79F}},
        .centre = {{0, 0.99F}, {0.3F, 0.97F}, {1.1F, 0.99F}, {2.9F, 0.94F}, {4.2F, 0.88F}, {4.6F, 0.81F}},
        .floor = {{0, 0.5F}, {0.55F, 0.42F}, {1.2F, 0.25F}, {4, 0.21F}, {4.6F, 0.33F}},
        .tail = {{0.45F, 0.18F}, {0.62F, 0.08F}, {0.8F, 0.085F}, {0.98F, 0.04F}},
        .tail_sweep = 0.09F,
        .shoulder = 0.19F,
        .scoop = 0.02F,
    };
}

void draw_stripes(SurfacePoint& point) {
    constexpr float stripe_x = 0.185F;
    constexpr float stripe_half_width = 0.125F;
    draw_band(point, std::abs(std::abs(point.position.x) - stripe_x) - stripe_half_width);
}

void draw_tail(SurfacePoint& point) {
    constexpr Patch lamp_panel{{0, 0.795F}, {0.89F, 0.095F}, 0.05F};
    constexpr Patch filler_cap = disc({0, 0.795F}, 0.05F);
    const glm::vec2 at = from_behind(point.position);
    draw_stripes(point);
    draw_slats(point, lamp_panel.distance(at), at.y, 0.03F);
    draw_bezel(point, lamp_panel.distance(at));
    for (const float x : {0.38F, 0.57F, 0.76F}) {
        const Patch lamp{{x, 0.795F}, {0.07F, 0.058F}, 0.025F};
        draw_bezel(point, lamp.distance(at));
        draw_lamp(point, lamp, Lens::brake);
    }
    if (filler_cap.distance(at) < 0) {
        point.material = {hex(0xa8b0c4), 0.9F, 0.4F};
    }
    draw_bezel(point, filler_cap.distance(at));
}

void draw_panels(SurfacePoint& point) {
    constexpr Patch boot_lid{{0, 0.4F}, {0.68F, 0.55F}, 0.06F};
    constexpr Patch gills{{1.7F, 0.6F}, {0.1F, 0.1F}, 0.015F, 0.4F};
    constexpr Patch side_stripe{{2.4F, 0.37F}, {0.8F, 0.025F}};
    draw_stripes(point);
    if (point.normal.y > 0.6F) {
        draw_seam(point, boot_lid.distance(from_above(point.position)));
    } else if (std::abs(point.position.x) > 0.85F) {
        const glm::vec2 at = from_side(point.position);
        draw_band(point, side_stripe.distance(at));
        draw_door(point, {{2.48F, 0.8F}, {0.56F, 0.5F}, 0.08F}, 0.76F);
        draw_slats(point, gills.distance(at), at.x - gills.lean * at.y, 0.065F);
    }
}

void draw_nose(SurfacePoint& point) {
    if (point.normal.z > 0.6F) {
        draw_bezel(point, grille.distance(from_behind(point.position)));
        face(disc({0.76F, 0.64F}, 0.072F), grille)(point);
        draw_headlamp(point, disc({0.58F, 0.64F}, 0.072F));
    }
}

/// The back seat, and the hood that is folded away behind it.
Mesh rear_quarters() {
    const auto pleats = [](SurfacePoint& point) {
        if (in_stripe(std::abs(point.position.x), 0.11F, 0.14F)) {
            point.material.colour *= 0.7F;
        }
    };
    Mesh parts = ellipsoid({0, 0.8F, 1.32F}, {0.72F, 0.2F, 0.1F}, {hide, 0.3F, 0.16F}, 0.4F).decorate(pleats);
    const auto roll = [](float, float v) { return 0.075F * signed_power(std::sin(v * half_turn), 0.3F); };
    parts.add(tube({{-0.8F, 0.97F, 1.6F},
                    {-0.78F, 0.99F, 1.28F},
                    {-0.58F, 0.99F, 1.15F},
                    {0, 0.99F, 1.12F},
                    {0.58F, 0.99F, 1.15F},
                    {0.78F, 0.99F, 1.28F},
                    {0.8F, 0.97F, 1.6F}},
                   roll, {hex(0x302c38), 0.35F, 0.1F}, {12, 48}));
    return parts;
}

Mesh supercharger() {
    constexpr glm::vec3 scoop{0, 1.1F, 3.72F};
    Mesh engine = ellipsoid({0, 0.96F, 3.66F}, {0.17F, 0.1F, 0.24F}, stuff::steel, 0.4F, 8);
    engine.add(ellipsoid(scoop, {0.2F, 0.062F, 0.22F}, stuff::chrome, 0.45F));
    for (const float x : {-0.11F, 0.0F, 0.11F}) {
        engine.add(ellipsoid(scoop + glm::vec3{x, 0, 0.21F}, {0.046F, 0.04F, 0.02F},
                             {hex(0xe02020), 0.5F, 0.4F}, 1, 6));
    }
    return engine;
}

} // namespace

CarModel muscle() {
    CarModel car{
        .length = 4.6F,
        .width = 2.15F,
        .rear = {.z = 1.05F, .radius = 0.4F, .tyre_width = 0.44F, .half_track = 1.07F, .rim = Rim::star},
        .front = {.z = 3.68F, .radius = 0.355F, .tyre_width = 0.28F, .half_track = 1.01F, .rim = Rim::star},
        .role = Role::player,
        .indicator = {0.76F, 0.795F, 0.12F}};
    car.exhausts = {{0.48F, 0.42F, 0.02F}};
    car.crew = {neck,
                {hex(0xd89c70), hex(0x503828), hex(0xd02830), hex(0xf4f4f0), Headgear::cap},
                {hex(0xb07048), hex(0x906048), hex(0xffd030), hex(0xff4838)}};
    const Shell shell{lines(), car};
    car.body = shell.mesh({draw_tail, draw_panels, cockpit_opening(cockpit), draw_nose});
    car.body.add(
        aerofoil({{0, 1.0F, 0.11F}, {0.9F, 0.03F, 0.1F}, 0.02F, 0.06F}, stuff::paint).decorate(draw_stripes));
    car.body.add(bumper(shell, 0.98F, 0.61F, stuff::chrome));
    car.body.add(rod({{-0.98F, 0.48F, 4.4F},
                      {-0.88F, 0.48F, 4.55F},
                      {-0.5F, 0.48F, 4.57F},
                      {0.5F, 0.48F, 4.57F},
                      {0.88F, 0.48F, 4.55F},
                      {0.98F, 0.48F, 4.4F}},
                     0.042F, stuff::chrome));
    car.body.add(number_plate("V8V", {0, 0.49F, 0.06F}, yellow_plate));
    car.body.add_pair(exhaust(car.exhausts.front(), 0.075F));
    car.body.add_pair(door_mirror(shell.on_deck(0.88F, 2.75F), stuff::chrome));
    car.body.add(cockpit_interior(shell, cockpit, neck, hide));
    car.body.add(rear_quarters());
    car.body.add(supercharger());
    car.body.add(windscreen({{0.84F, 0.92F, 3.02F}, {0.72F, 1.33F, 2.62F}, 0.16F, 0.022F, stuff::chrome}));
    return car;
}

} // namespace sundrift::bake
