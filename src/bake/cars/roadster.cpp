#include "cars/car_model.hpp"
#include "cars/fittings.hpp"
#include "cars/markings.hpp"
#include "cars/materials.hpp"
#include "cars/occupants.hpp"
#include "cars/shell.hpp"
#include "mesh/shapes.hpp"
#include "sundrift/core/ramps.hpp"

#include <cmath>

// The player's car: mid-engined and open, with wide hips and a fairing behind each seat.
namespace sundrift::bake {
namespace {

constexpr Patch cockpit{{0, 2.12F}, {0.72F, 0.66F}, 0.22F};
constexpr float seat_x = 0.37F;
constexpr Material leather{.colour = hex(0x3c3644), .gloss = 0.3F, .emission = 0.1F};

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
    for (const Patch& grille : {lamp_panel, valance, corner_vent}) {
        draw_tail_grille(point, grille);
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

/// A padded roll over the cockpit's cut edge.
Mesh coaming(const Shell& shell) {
    constexpr int spans = 24;
    constexpr float search_step = 0.004F;
    std::vector<glm::vec3> edge;
    for (int i = 0; i <= spans; ++i) {
        const float angle = half_turn * static_cast<float>(i) / spans;
        glm::vec2 point = cockpit.centre;
        while (cockpit.distance(point) < 0) {
            point += glm::vec2{std::sin(angle), std::cos(angle)} * search_step;
        }
        edge.push_back(shell.on_deck(point.x, point.y));
    }
    return rod(edge, 0.022F, stuff::plastic);
}

Mesh windscreen() {
    const auto pane = [](float u, float v) {
        const float across = 2 * u - 1;
        const float squared = across * across;
        const glm::vec3 foot{0.8F * across, 0.78F, 3.08F - 0.32F * squared};
        const glm::vec3 top{0.65F * across, 1.19F - squared * (0.02F + 0.045F * squared),
                            2.5F - 0.12F * squared};
        return lerp(foot, top, v);
    };
    const auto tint = [](SurfacePoint& point) {
        const float diagonal = point.position.x - 0.9F * point.position.y;
        const bool in_gleam = std::abs(diagonal + 0.98F) < 0.07F || std::abs(diagonal + 0.85F) < 0.018F;
        point.material.colour = in_gleam ? hex(0xe4f4fc) : hex(0x8cccec);
        point.material.opacity = (in_gleam ? 0.42F : 0.28F) + 0.25F * smooth_ramp(0.66F, 0.86F, point.uv.y);
    };
    Mesh screen = grid({20, 6}, pane, {.emission = 1, .finish = Finish::glass}).decorate(tint);
    Mesh frame = rod({pane(0.5F, 1), pane(0.65F, 1), pane(0.8F, 1), pane(0.92F, 1), pane(0.99F, 0.96F),
                      pane(1, 0.8F), pane(1, 0.4F), pane(1, -0.05F)},
                     0.023F, stuff::paint);
    screen.add_pair(frame);
    screen.add(ellipsoid({0, 1.115F, 2.5F}, {0.095F, 0.028F, 0.016F}, stuff::plastic, 0.5F, 6));
    return screen;
}

/// The right-hand seat, with its roll hoop and the fairing behind it.
Mesh seat() {
    const Profile fairing_height{{0, 0},          {0.3F, 0.05F},  {0.65F, 0.092F},
                                 {0.88F, 0.105F}, {0.97F, 0.09F}, {1, 0}};
    const auto fairing = [&](float u, float v) {
        const float half_width = 0.05F + 0.17F * std::sqrt(v);
        const float rise = signed_power(std::sin(u * half_turn), 1.2F) * fairing_height(v);
        return glm::vec3{half_width * std::cos(u * half_turn), 0.845F + rise, 0.36F + 1.1F * v};
    };
    Mesh parts = grid({28, 36}, fairing, stuff::paint);
    parts.add_pair(
        rod({{0.165F, 0.84F, 1.47F}, {0.15F, 0.96F, 1.485F}, {0.095F, 1.015F, 1.495F}, {0, 1.022F, 1.495F}},
            0.021F, stuff::chrome));
    parts.add(ellipsoid({0, 0.7F, 1.64F}, {0.255F, 0.235F, 0.085F}, leather, 0.55F));
    parts.add(ellipsoid({0, 0.955F, 1.6F}, {0.105F, 0.062F, 0.05F}, leather, 0.6F));
    parts.add(ellipsoid({0, 0.56F, 2}, {0.27F, 0.08F, 0.36F}, leather, 0.5F, 8));
    Mesh in_place;
    in_place.add(parts, placed({seat_x, 0, 0}));
    return in_place;
}

Mesh controls_and_crew() {
    constexpr glm::vec3 driver_neck{-seat_x, 1.075F, 1.86F};
    constexpr glm::vec3 wheel_centre{-seat_x, 0.85F, 2.44F};
    constexpr float wheel_radius = 0.165F;
    Mesh inside = ellipsoid({0, 0.73F, 2.78F}, {0.74F, 0.11F, 0.2F}, {hex(0x282630), 0.1F}, 0.5F);
    inside.add(ellipsoid({-seat_x, 0.83F, 2.7F}, {0.18F, 0.07F, 0.1F}, stuff::soot));
    inside.add(ellipsoid({0, 0.74F, 2.58F}, {0.07F, 0.025F, 0.012F}, {hex(0x1c7c98), 0, 0.9F}, 0.3F, 6));
    inside.add(ellipsoid({0, 0.58F, 2.2F}, {0.09F, 0.1F, 0.5F}, stuff::plastic, 0.5F, 8));
    inside.add_pair(ellipsoid({0.74F, 0.64F, 2.15F}, {0.035F, 0.12F, 0.5F}, leather, 0.5F, 8));
    const float grip = 0.018F;
    inside.add(lathe(
        wheel_centre,
        {{wheel_radius - grip, 0}, {wheel_radius, -grip}, {wheel_radius + grip, 0}, {wheel_radius, grip}},
        stuff::plastic, Axis::z, 28));
    inside.add(driver(wheel_centre - driver_neck, wheel_radius), placed(driver_neck));
    inside.add(passenger(), placed({seat_x, 1.06F, 1.86F}));
    return inside;
}

} // namespace

CarModel roadster() {
    CarModel car{4.36F, 2.11F, {0.9F, 0.375F, 0.4F, 1.05F}, {3.38F, 0.345F, 0.28F, 0.985F}};
    const Shell shell{lines(), car};
    const auto in_cockpit = [](const glm::vec3& point) {
        return point.y > 0.6F && cockpit.distance(from_above(point)) < 0;
    };
    car.body = shell.mesh({draw_tail, draw_panels, in_cockpit});
    car.body.add(aerofoil({{0, 0.878F, 0.115F}, {0.92F, 0.027F, 0.11F}, 0.05F, 0.17F}, stuff::paint));
    car.body.add(high_brake_lamp({0, 0.896F, 0.015F}, 0.17F));
    car.body.add(number_plate("SOL 7", {0, 0.445F, 0.005F}, hex(0xfff0c0)));
    car.body.add(diffuser(shell, 0.62F, 0.285F));
    car.body.add_pair(exhaust({0.335F, 0.395F, 0.0F}, 0.056F));
    car.body.add_pair(exhaust({0.465F, 0.395F, 0.01F}, 0.056F));
    car.body.add_pair(door_mirror(shell.on_deck(0.85F, 2.68F), stuff::paint));
    car.body.add_pair(coaming(shell));
    car.body.add_pair(seat());
    car.body.add(windscreen());
    car.body.add(controls_and_crew());
    return car;
}

} // namespace sundrift::bake
