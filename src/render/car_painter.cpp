#include "car_painter.hpp"

#include "spray_painter.hpp"
#include "sundrift/core/ramps.hpp"

#include <glm/mat2x2.hpp>

namespace sundrift::render {
namespace {

// A car that drops back fades before it reaches the lens, and sooner if it would hide the player's.
constexpr double gone_depth = 3.6;
constexpr double gone_depth_in_line = 5;
constexpr double fade_depth = 1.2;
constexpr track::Spread out_of_line{1.4, 2.6}; // m from the camera's axis

constexpr float car_haze = 0.6F;   // of the air's, so that traffic stands out
constexpr float car_light = 0.6F;  // of the light's tint, likewise
constexpr double waist_height = 1; // m
constexpr float resting_lamps = 0.15F;

float opacity_of(const CarPose& car, const Sighting& sighting) {
    const double aside = std::abs(sighting.centre.camera.x + car.position.offset);
    const double gone = lerp(gone_depth_in_line, gone_depth, ramp(out_of_line.low, out_of_line.high, aside));
    return sighting.opacity_within(car_range) *
           static_cast<float>(ramp(gone, gone + fade_depth, sighting.depth()));
}

/// The angle from the camera's axis to a car, to the right.
double bearing_of(const CarPose& car, const Sighting& sighting) {
    return std::atan2(sighting.centre.camera.x + car.position.offset, sighting.depth());
}

/// From metres in a baked view to pixels. The view was baked dead ahead of the lens, so off to one side it
/// needs widening and shearing to stay square with the road. The body's roll turns it too.
glm::mat2 placing(const CarPose& car, const Sighting& sighting, const CarView& view) {
    const double bearing = bearing_of(car, sighting);
    const double baked_yaw = view.yaw;
    const double overlook = (chase_height - waist_height) / sighting.depth();
    const double shear =
        overlook * (std::sin(baked_yaw + bearing) - std::sin(baked_yaw)) / std::cos(baked_yaw) -
        sighting.climb * std::sin(baked_yaw);
    const double flip = view.mirrored ? -1 : 1;
    const Vec2 across = Vec2{1 / std::cos(bearing), shear + car.roll} * flip;
    const Vec2 down{-car.roll, 1};
    return glm::mat2{glm::dmat2{across, down} * sighting.centre.scale};
}

std::array<Point, 4> corners_of(const Picture& picture, Point origin, const glm::mat2& to_pixels) {
    const Box box = picture.box({0, 0}, 1);
    return {origin + to_pixels * box.low, origin + to_pixels * Point{box.high.x, box.low.y},
            origin + to_pixels * box.high, origin + to_pixels * Point{box.low.x, box.high.y}};
}

} // namespace

void paint_car(const FrameContext& frame, const CarPose& car, const Sighting& sighting) {
    const float opacity = opacity_of(car, sighting);
    const double yaw = sighting.heading + car.yaw - bearing_of(car, sighting);
    const CarView& view = car.art->view(static_cast<float>(yaw),
                                        static_cast<float>(std::atan2(chase_height, sighting.depth())));
    const Point origin = sighting.at(car.position.offset, car.heave);
    const glm::mat2 to_pixels = placing(car, sighting, view);
    const Box box = bounds_of(corners_of(*view.body, origin, to_pixels));
    if (opacity == 0) {
        return;
    }

    const auto layer = [&](const Picture& picture, const Shade& shade) {
        frame.list.emplace_back(Quad{&picture.texture, corners_of(picture, origin, to_pixels), shade});
    };
    const float haze = frame.air.haze_at(sighting.depth()) * car_haze;
    const Colour light = mix(white, frame.air.light, car_light);
    const float glow = opacity * (1 - haze);
    frame.behind(sighting.crest, box, [&] {
        layer(*view.body, {light.with_alpha(opacity), frame.air.haze.colour, haze, haze});
        layer(*view.paint, {.tint = mix(car.paint, frame.air.lit(car.paint), car_light).with_alpha(glow),
                            .blend = Blend::add});
        if (view.lamps != nullptr) {
            layer(*view.lamps, {.tint = white.with_alpha(glow * lerp(resting_lamps, 1.0F, car.braking)),
                                .blend = Blend::add});
        }
        paint_spray(frame, car, sighting, opacity);
    });
}

void paint_car_shadow(const FrameContext& frame, const CarPose& car, const Sighting& sighting) {
    constexpr float contact_darkening = 0.35F;
    constexpr double roof_height = 0.55; // of the part that throws the lighter, outer shadow
    const float opacity = opacity_of(car, sighting);
    if (opacity == 0) {
        return;
    }
    const Picture& picture = car.art->shadow();
    const Box plan = picture.box({0, 0}, 1);
    const auto lay = [&](double right, Colour colour, float strength) {
        const Frame placed{{car.position.offset + right, 0, 0}, sighting.heading + car.yaw};
        const auto corner = [&](float x, float y) {
            return sighting.beside(placed.to_outer(Vec3{x, 0, -y})).at(0);
        };
        const std::array corners{corner(plan.low.x, plan.low.y), corner(plan.high.x, plan.low.y),
                                 corner(plan.high.x, plan.high.y), corner(plan.low.x, plan.high.y)};
        frame.behind(sighting.crest, bounds_of(corners), [&] {
            frame.list.emplace_back(Quad{&picture.texture, corners, {colour.with_alpha(strength * opacity)}});
        });
    };
    lay(frame.air.shadows.cast.x * roof_height, frame.air.shadows.colour, frame.air.shadows.opacity);
    lay(0, frame.air.shadows.colour.scaled(contact_darkening), 1);
}

} // namespace sundrift::render
