#include "marker_painter.hpp"

#include "emblem.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/render/canvas.hpp"
#include "sundrift/render/seen_things.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace sundrift::render {
namespace {

constexpr double above_roof = 0.3;                 // m
constexpr double true_radius = 0.55;               // m
constexpr track::Spread seen_radius{0.017, 0.026}; // radians, however far or near the car is
constexpr float least_radius = 9;                  // pixels, for a small view
constexpr track::Spread own_car_fade{1.5, 5.5};    // m beyond the car that the camera follows

constexpr std::size_t most_markers = 24; // more than a race has cars

/// A marker's place, in layout units.
struct Pin {
    const Canvas& canvas;
    Point centre;
    float radius;
    float opacity;

    Point at(Point own) const { return centre + own * radius; }
    void triangle(Point first, Point second, Point third, Colour colour) const {
        const Colour faded = colour.faded(opacity);
        canvas.polygon({{{at(first), faded}, {at(second), faded}, {at(third), faded}, {at(third), faded}}});
    }
    void disc(float share, Colour colour) const {
        canvas.disc(centre, share * radius, colour.faded(opacity));
    }
};

constexpr float pointer_length = 1.75F;                // in radii, from the centre
constexpr float pointer_reach = pointer_length + 0.2F; // with its outline

void draw_pointer(const Pin& pin, Colour colour) {
    pin.triangle({-0.72F, 0.7F}, {0.72F, 0.7F}, {0, pointer_reach}, palette::navy);
    pin.triangle({-0.45F, 0.85F}, {0.45F, 0.85F}, {0, pointer_length - 0.08F}, colour);
}

void draw_crown(const Pin& pin) {
    draw_pointer(pin, palette::gold);
    for (const auto& [size, colour] : {std::pair{1.24F, palette::navy}, std::pair{1.0F, rgb(0xffd030)}}) {
        const Pin crown{pin.canvas, pin.centre, pin.radius * size, pin.opacity};
        crown.triangle({-0.78F, 0.66F}, {0.78F, 0.66F}, {0, -0.9F}, colour);
        crown.triangle({-0.78F, 0.66F}, {0.5F, 0.66F}, {-1.02F, -0.6F}, colour);
        crown.triangle({-0.5F, 0.66F}, {0.78F, 0.66F}, {1.02F, -0.6F}, colour);
    }
    pin.canvas.disc(pin.at({0, 0.22F}), 0.2F * pin.radius, palette::alarm.faded(pin.opacity));
}

void draw_target(const Pin& pin) {
    draw_pointer(pin, palette::alarm);
    pin.disc(1.12F, palette::navy);
    pin.disc(1, palette::alarm);
    pin.disc(0.72F, white);
    pin.disc(0.3F, palette::alarm);
    for (const Point out : {Point{1, 0}, Point{-1, 0}, Point{0, -1}, Point{0, 1}}) {
        const Point side = Point{out.y, out.x} * 0.24F;
        pin.triangle(out * 1.2F - side, out * 1.2F + side, out * 0.36F, palette::navy);
    }
}

void draw_player(const Pin& pin, std::size_t player, Colour paint) {
    constexpr float numeral = 1.0F; // in radii
    draw_pointer(pin, paint);
    pin.disc(1.2F, palette::navy);
    pin.disc(1.08F, paint);
    pin.disc(0.78F, white);
    draw_emblem(pin.canvas, std::to_string(player + 1), pin.at({-0.07F, numeral / 2}), numeral * pin.radius,
                palette::navy.faded(pin.opacity));
}

void paint_marker(const FrameContext& frame, const Canvas& canvas, const CarPose& car,
                  const Sighting& sighting) {
    const float opacity =
        sighting.opacity_within(ground_range) * fade_in(own_car_fade, frame.beyond_own_car(sighting));
    if (opacity <= 0) {
        return;
    }
    const double angle = std::clamp(true_radius / sighting.depth(), seen_radius.low, seen_radius.high);
    const float radius = std::max(least_radius, static_cast<float>(angle * frame.projector.focal_length())) /
                         canvas.pixels_per_unit();
    const Point tip = sighting.at(car.position.offset, car.art->marks().corner.y + car.heave + above_roof);
    const Pin pin{canvas, canvas.from_pixels(tip) - Point{0, pointer_reach * radius}, radius, opacity};
    if (car.marker == Marker::leader) {
        draw_crown(pin);
    } else if (car.marker == Marker::quarry) {
        draw_target(pin);
    } else {
        draw_player(pin, static_cast<std::size_t>(car.marker) - static_cast<std::size_t>(Marker::player_1),
                    car.paint);
    }
}

} // namespace

void paint_markers(const FrameContext& frame, std::span<const CarPose> cars) {
    std::array<SeenCar, most_markers> room;
    std::size_t count = 0;
    for (const CarPose& car : cars) {
        if (car.marker == Marker::none || count == room.size()) {
            continue;
        }
        if (const std::optional<Sighting> sighting = frame.projector.sight(car.position)) {
            room[count++] = {&car, *sighting};
        }
    }
    const std::span marked = std::span(room).first(count);
    std::ranges::sort(marked, {},
                      [](const SeenCar& seen) { return std::pair(-seen.sighting.ahead, seen.pose); });
    for (const SeenCar& seen : marked) {
        paint_marker(frame, Canvas(frame.art, frame.projector.view(), frame.list), *seen.pose, seen.sighting);
    }
}

} // namespace sundrift::render
