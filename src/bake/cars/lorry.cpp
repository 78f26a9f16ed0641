#include "cars/car_model.hpp"
#include "cars/fittings.hpp"
#include "cars/materials.hpp"
#include "mesh/shapes.hpp"

#include <glm/geometric.hpp>

#include <cmath>

// Traffic: a fruit grower's box lorry, with a slice of orange on its doors and its sides.
namespace sundrift::bake {
namespace {

constexpr float length = 7.6F;
constexpr glm::vec3 box_centre{0, 2.17F, 2.85F};
constexpr glm::vec3 box_half_size{1.24F, 1.08F, 2.8F};
constexpr glm::vec3 cab_half_size{1.17F, 0.95F, 0.9F};
constexpr glm::vec3 cab_centre{0, 1.62F, length - cab_half_size.z};
constexpr Material aluminium{.colour = hex(0xc8d0e0), .gloss = 0.7F, .emission = 0.15F};

/// `at` is in radii from its centre, and the same to each side.
void draw_orange_slice(SurfacePoint& point, glm::vec2 at) {
    constexpr float segment = full_turn / 10;
    constexpr Rgb pith = hex(0xfff4dc);
    const float radius = glm::length(at);
    if (radius > 1.07F) {
        return;
    }
    const float from_wall = std::abs(std::remainder(std::atan2(at.x, at.y), segment)) * radius;
    const bool in_flesh = radius < 0.82F && from_wall > 0.025F;
    const bool in_peel = radius > 0.89F && radius < 1;
    const Rgb flesh = glm::mix(hex(0xffc830), hex(0xff9018), radius);
    point.material = {in_peel ? hex(0xf07010) : in_flesh ? flesh : pith, 0.3F, 0.3F};
}

void draw_box(SurfacePoint& point) {
    constexpr float frame_width = 0.07F;
    constexpr float rib_pitch = 0.4F;
    const glm::vec3 from_centre = point.position - box_centre;
    const glm::vec3 inset = box_half_size - glm::abs(from_centre);
    const bool on_end = std::abs(point.normal.z) > 0.5F;
    const float across = std::abs(on_end ? from_centre.x : from_centre.z);
    const float swell = 0.1F * std::cos(across * (on_end ? 5.0F : 3.0F));
    if (from_centre.y < swell - 0.5F || point.normal.y > 0.5F) {
        point.material = stuff::ivory;
    }
    draw_orange_slice(point, glm::vec2{across, from_centre.y - 0.1F} / (on_end ? 0.68F : 0.82F));
    if (on_end) {
        draw_seam(point, 0.4F * across);
    } else if (in_stripe(across, rib_pitch, 0.07F)) {
        point.material.colour *= 0.8F;
        point.material.paint *= 0.8F;
    }
    if (std::min(inset.y, on_end ? inset.x : inset.z) < frame_width) {
        point.material = aluminium;
    }
}

Mesh cargo_box() {
    const float doors = box_centre.z - box_half_size.z;
    const float floor = box_centre.y - box_half_size.y;
    const float top = box_centre.y + box_half_size.y;
    Mesh whole =
        box(box_centre, box_half_size, {.colour = Rgb{0.0F}, .gloss = 0.4F, .paint = 1}).decorate(draw_box);
    Mesh half = rod({{0.86F, floor, doors - 0.025F}, {0.86F, top, doors - 0.025F}}, 0.018F, aluminium);
    half.add(box({0.76F, floor + 0.35F, doors - 0.025F}, {0.12F, 0.018F, 0.012F}, stuff::steel));
    for (const float y : {floor + 0.3F, box_centre.y, top - 0.3F}) {
        half.add(box({1.12F, y, doors - 0.01F}, {0.1F, 0.03F, 0.012F}, stuff::steel));
    }
    half.add(high_brake_lamp({1.05F, top - 0.035F, doors - 0.005F}, 0.09F));
    whole.add_pair(half);
    return whole;
}

void draw_cab(SurfacePoint& point) {
    constexpr Patch windscreen{{0, 2.02F}, {0.95F, 0.3F}, 0.08F};
    constexpr Patch side_window{{cab_centre.z + 0.12F, 2.02F}, {0.46F, 0.28F}, 0.08F};
    const bool on_front = point.normal.z > 0.7F;
    const float glass = on_front ? windscreen.distance(from_behind(point.position))
                                 : side_window.distance(from_side(point.position));
    if (on_front) {
        face(disc({0.85F, 1.05F}, 0.11F), {{0, 1.2F}, {0.6F, 0.25F}, 0.05F})(point);
    } else {
        draw_door(point, {{cab_centre.z + 0.1F, 1.75F}, {0.56F, 0.65F}, 0.1F}, 1.55F);
    }
    if (glass < 0) {
        point.material = {glm::mix(hex(0x101c34), hex(0x4c84c8), (point.position.y - 1.7F) / 0.6F), 0.7F,
                          0.7F};
    }
    draw_bezel(point, glass);
}

/// A board of lamps, over a bar with warning chevrons.
Mesh tail_gear() {
    const auto lamps = [](SurfacePoint& point) {
        draw_lamp(point, disc({0.68F, 0.95F}, 0.075F), Lens::brake);
        draw_lamp(point, disc({0.87F, 0.95F}, 0.075F), Lens::brake);
        draw_lamp(point, disc({1.06F, 0.95F}, 0.075F), Lens::indicator);
    };
    const auto chevrons = [](SurfacePoint& point) {
        const bool red = in_stripe(std::abs(point.position.x) + point.position.y, 0.3F, 0.5F);
        point.material = {red ? hex(0xe82028) : hex(0xffe040), 0.2F, 0.6F};
    };
    Mesh gear = box({0, 0.96F, 0.12F}, {1.2F, 0.13F, 0.04F}, stuff::plastic).decorate(lamps);
    gear.add(box({0, 0.56F, 0.05F}, {1.15F, 0.07F, 0.04F}, {}).decorate(chevrons));
    gear.add(number_plate("YUY", {0, 0.95F, 0.05F}, yellow_plate));
    return gear;
}

/// The right half of all that is under the box.
Mesh chassis(const CarModel& car) {
    Mesh half = box({0.25F, 0.8F, 3.7F}, {0.25F, 0.28F, 3.5F}, stuff::soot);
    half.add(box({0.45F, 0.72F, 0.14F}, {0.04F, 0.2F, 0.04F}, stuff::plastic));
    half.add(rod({{0, car.rear.radius, car.rear.z}, car.rear.hub()}, 0.12F, stuff::soot));
    half.add(ellipsoid({0.92F, 0.72F, 4.2F}, {0.28F, 0.27F, 0.7F}, stuff::chrome, 0.5F));
    half.add(box({0.9F, 0.78F, 2.95F}, {0.3F, 0.26F, 0.3F}, stuff::plastic));
    half.add(mud_flap(car.rear, 1.05F, hex(0x202028)));
    half.add(rod({{1.08F, 1.1F, 5.74F}, {1.08F, 3.2F, 5.74F}}, 0.06F, stuff::chrome));
    return half;
}

} // namespace

CarModel lorry() {
    CarModel car{
        .length = length,
        .width = 2.5F,
        .rear = {.z = 1.7F, .radius = 0.5F, .tyre_width = 0.6F, .half_track = 1.24F, .rim = Rim::pressed},
        .front = {.z = 6.5F, .radius = 0.5F, .tyre_width = 0.36F, .half_track = 1.2F, .rim = Rim::pressed},
        .role = Role::traffic,
        .indicator = {1.06F, 0.95F, 0.08F}};
    const auto wheel_arch = [hub = from_side(car.front.hub())](const glm::vec3& point) {
        return glm::distance(from_side(point), hub) < 0.58F;
    };
    car.body = ellipsoid(cab_centre, cab_half_size, stuff::paint, 0.22F, 20).decorate(draw_cab, wheel_arch);
    car.body.add(box({0, 0.62F, length - 0.15F}, {1.18F, 0.12F, 0.15F}, aluminium));
    car.body.add(cargo_box());
    car.body.add(tail_gear());
    car.body.add_pair(chassis(car));
    car.body.add_pair(door_mirror({1.2F, 1.9F, 7.25F}, stuff::chrome));
    return car;
}

} // namespace sundrift::bake
