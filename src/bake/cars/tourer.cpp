#include "cars/car_model.hpp"
#include "cars/cockpit.hpp"
#include "cars/fittings.hpp"
#include "mesh/shapes.hpp"
#include "sundrift/core/ramps.hpp"

#include <cmath>

// The booster: an open prototype whose long tail ends in two fins and a pair of jet pipes.
namespace sundrift::bake {
namespace {

constexpr Patch cockpit{{0, 2.55F}, {0.62F, 0.56F}, 0.28F};
constexpr glm::vec3 neck{0.31F, 0.97F, 2.4F};
constexpr glm::vec3 jet_pipe{0.19F, 0.68F, 0};
constexpr float jet_radius = 0.14F;
constexpr Patch headlamp{{0.72F, 0.53F}, {0.1F, 0.085F}, 0.07F, 0.2F};
constexpr Patch grille{{0, 0.22F}, {0.5F, 0.045F}, 0.04F};

ShellLines lines() {
    return {
        .half_width = {{0, 0.95F},
                       {0.6F, 1.0F},
                       {1.3F, 1.025F},
                       {1.9F, 0.98F},
                       {2.6F, 0.92F},
                       {3.7F, 1.0F},
                       {4.2F, 0.95F},
                       {4.48F, 0.8F},
                       {4.6F, 0.52F}},
        .wing = {{0, 0.82F},
                 {0.6F, 0.85F},
                 {1.3F, 0.89F},
                 {1.9F, 0.81F},
                 {2.6F, 0.71F},
                 {3.2F, 0.76F},
                 {3.7F, 0.82F},
                 {4.2F, 0.65F},
                 {4.6F, 0.32F}},
        .centre = {{0, 0.77F}, {1, 0.76F}, {2, 0.78F}, {3.1F, 0.73F}, {3.8F, 0.58F}, {4.6F, 0.31F}},
        .floor = {{0, 0.53F}, {0.7F, 0.4F}, {1.4F, 0.13F}, {4.6F, 0.12F}},
        .tail = {{0.48F, 0.2F}, {0.63F, 0.13F}, {0.83F, 0.09F}},
        .tail_sweep = 0.08F,
        .shoulder = 0.2F,
        .scoop = 0.11F,
        .corner_lift = 0.05F,
    };
}

void draw_tail(SurfacePoint& point) {
    draw_tail_grille(point, {{0, 0.67F}, {0.87F, 0.078F}, 0.06F, 0.3F});
    draw_lamp(point, {{0.62F, 0.7F}, {0.22F, 0.024F}, 0.02F, 0.8F}, Lens::brake);
    draw_lamp(point, {{0.55F, 0.635F}, {0.14F, 0.016F}, 0.014F, 0.8F}, Lens::brake);
    draw_lamp(point, {{0.765F, 0.635F}, {0.045F, 0.016F}, 0.014F, 0.8F}, Lens::indicator);
}

/// A band down the middle, which spreads towards the nose.
void draw_livery(SurfacePoint& point) {
    const float half_width = 0.075F + 0.3F * smooth_ramp(3.0F, 4.7F, point.position.z);
    draw_band(point, std::abs(point.position.x) - half_width);
}

void draw_panels(SurfacePoint& point) {
    constexpr Patch deck_louvres{{0.56F, 0.7F}, {0.085F, 0.4F}, 0.04F};
    constexpr Patch intake{{2.0F, 0.46F}, {0.13F, 0.14F}, 0.08F, 0.7F};
    constexpr float sill_height = 0.23F;
    draw_livery(point);
    if (point.normal.y > 0.6F) {
        draw_slats(point, deck_louvres.distance(from_above(point.position)), point.position.z, 0.14F);
    } else if (std::abs(point.position.x) > 0.74F) {
        const glm::vec2 at = from_side(point.position);
        draw_slats(point, intake.distance(at), at.y, 0.07F);
        draw_roundel(point, {2.75F, 0.44F}, 0.14F);
        if (at.y < sill_height) {
            point.material = stuff::carbon;
        }
    }
}

/// It grows out of the wing, leans outwards and carries a lamp up its trailing edge.
Mesh fin() {
    constexpr glm::vec3 root{0.79F, 0.74F, 0.14F};
    constexpr float chord = 1.35F;
    constexpr float splay = 0.3F;
    constexpr float overhang = 0.2F;
    const Profile height{{0, 0.53F}, {0.16F, 0.53F}, {0.5F, 0.35F}, {1, 0.1F}};
    const auto surface = [&](float u, float v) {
        const float along = (1 - std::cos(u * full_turn)) / 2;
        const float rise = v * height(along);
        const float thickness =
            0.075F * signed_power(std::sin(u * full_turn), 0.5F) * std::sqrt(1 - v * v * v);
        return root + glm::vec3{thickness + splay * rise, rise, along * chord - overhang * rise};
    };
    const auto white_tip = [](SurfacePoint& point) { draw_band(point, 1.15F - point.position.y); };
    Mesh blade = grid({48, 16}, surface, stuff::paint).decorate(white_tip);
    const auto on_edge = [&](float v) { return surface(0, v) - glm::vec3{0, 0, 0.008F}; };
    blade.add(rod({on_edge(0.16F), on_edge(0.78F)}, 0.019F,
                  {.colour = hex(0xe82020), .emission = 0.85F, .glow = hex(0xff4028)}));
    return blade;
}

/// A nacelle along the deck, ending in a nozzle with an ember in its throat.
Mesh jet() {
    const Profile girth{{0, jet_radius},
                        {0.25F, 1.2F * jet_radius},
                        {0.75F, 1.25F * jet_radius},
                        {0.93F, jet_radius},
                        {1, 0.01F}};
    const glm::vec3 head{neck.x, 0.76F, 2.05F};
    Mesh engine = tube({jet_pipe + glm::vec3{0, 0, 0.2F}, {0.23F, 0.7F, 1.1F}, head},
                       [&](float, float v) { return girth(v); }, stuff::paint, {28, 40});
    engine.add(lathe(jet_pipe, {{jet_radius + 0.004F, 0.24F}, {jet_radius, 0.1F}, {0.88F * jet_radius, 0}},
                     stuff::chrome, Axis::z, 28));
    const auto ember = [](SurfacePoint& point) {
        const float vane = in_stripe(point.uv.x, 1.0F / 12, 0.6F) ? 1 : 0.45F;
        point.material.colour =
            glm::mix(hex(0x101428), hex(0x38b8ff), vane * smooth_ramp(0.3F, 0.95F, point.uv.y));
    };
    engine.add(lathe(jet_pipe, {{0.88F * jet_radius, 0}, {0.76F * jet_radius, 0.005F}},
                     {hex(0xdce0ec), 0.7F, 0.4F}, Axis::z, 28));
    engine.add(lathe(jet_pipe, {{0.76F * jet_radius, 0.005F}, {0.66F * jet_radius, 0.06F}, {0, 0.04F}},
                     {.emission = 1}, Axis::z, 28)
                   .decorate(ember));
    return engine;
}

} // namespace

CarModel tourer() {
    CarModel car{
        .length = 4.6F,
        .width = 2.05F,
        .rear = {.z = 1.28F, .radius = 0.365F, .tyre_width = 0.42F, .half_track = 1.02F, .rim = Rim::bronze},
        .front = {.z = 3.7F, .radius = 0.335F, .tyre_width = 0.29F, .half_track = 0.99F, .rim = Rim::bronze},
        .role = Role::player,
        .indicator = {0.765F, 0.635F, 0.17F}};
    car.exhausts = {jet_pipe};
    car.crew = {neck,
                {hex(0xa86c44), hex(0x302420), hex(0x2870d8), hex(0xffa818), Headgear::helmet},
                {hex(0xe8b088), hex(0xf0d8b0), hex(0xe8ecf4), hex(0x8848e0), Headgear::helmet}};
    const Shell shell{lines(), car};
    car.body = shell.mesh({draw_tail, draw_panels, cockpit_opening(cockpit), face(headlamp, grille)});
    car.body.add(number_plate("AHA", {0, 0.455F, 0.12F}, white_plate));
    car.body.add(diffuser(shell, 0.6F, 0.4F));
    car.body.add_pair(fin());
    car.body.add_pair(jet());
    car.body.add_pair(door_mirror(shell.on_deck(0.76F, 3.2F), stuff::paint));
    car.body.add(cockpit_interior(shell, cockpit, neck, hex(0x484058)));
    car.body.add(windscreen({{0.68F, 0.69F, 3.5F}, {0.6F, 0.99F, 3.0F}, 0.6F, 0.012F, stuff::carbon}));
    return car;
}

} // namespace sundrift::bake
