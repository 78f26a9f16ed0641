#include "car_painter.hpp"

#include "car_figure.hpp"
#include "spray_painter.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::render {
namespace {

constexpr float car_haze = 0.6F;  // of the air's, so that traffic stands out
constexpr float car_light = 0.6F; // of the light's tint, likewise
constexpr double steepest_pitch = 0.6;

/// A car that drops back stays solid until it has all but left the frame. A long one takes longer to.
double share_in_frame(const Vec3& corner, double depth) {
    constexpr double nose_gone = 4.9;   // m of depth
    constexpr double centre_gone = 1.6; // the projector loses a car just inside this
    constexpr double fade_depth = 0.6;
    const double gone = std::max(centre_gone, nose_gone - corner.z);
    return ramp(gone, gone + fade_depth, depth);
}

/// How far a tall vehicle stands between the eye and the car that it follows, in 0..1.
double share_in_the_way(const Vec3& corner, double aside, double behind) {
    constexpr double tall = 2.1;               // m
    constexpr track::Spread in_line{0.5, 1.0}; // m from the camera's axis to its nearer flank
    constexpr track::Spread at_the_tail{1, 2}; // m from its nose to the centre of the other
    return corner.y < tall ? 0
                           : ramp(in_line.high, in_line.low, aside - corner.x) *
                                 ramp(at_the_tail.low, at_the_tail.high, behind - corner.z);
}

float opacity_of(const FrameContext& frame, const CarPose& car, const Sighting& sighting) {
    const Vec3& corner = car.art->marks().corner;
    const double aside = std::abs(sighting.centre.camera.x + car.position.offset);
    const double in_the_way = share_in_the_way(corner, aside, frame.eye_distance - sighting.depth());
    return car.presence * sighting.opacity_within(car_range) *
           static_cast<float>(share_in_frame(corner, sighting.depth()) * (1 - in_the_way));
}

/// Of a car that stands on the road, `aside` metres to the right of where it is.
Stance stance_on_road(const CarPose& car, const Sighting& sighting, double aside = 0) {
    const ProjectedPoint& centre = sighting.centre;
    return {axes_on_road(sighting.heading + car.yaw, sighting.climb),
            centre.camera + Vec3{car.position.offset + aside, 0, 0},
            centre.screen - Vec2{centre.camera.x, -centre.camera.y} * centre.scale,
            centre.scale * sighting.depth()};
}

/// A ghost is of ice, whatever its paint, and faint where it would hide the car that the camera follows.
void paint_ghost(const FrameContext& frame, const CarFigure& figure, CarPose car, const Sighting& sighting,
                 float opacity) {
    constexpr Colour glacier = rgb(0x60e8ff);
    constexpr Colour depths = rgb(0x2090ff);
    constexpr float pallor = 0.28F;
    constexpr double most_opacity = 0.72;
    constexpr track::Spread fade{-3, 7}; // m beyond that car
    const auto presence =
        static_cast<float>(most_opacity * ramp(fade.low, fade.high, frame.beyond_own_car(sighting)));
    car.paint = glacier;
    frame.behind(sighting.crest, figure.bounds(), [&] {
        figure.paint(car, {white, depths, pallor, opacity * presence}, frame.art.shapes, frame.time,
                     frame.list);
    });
}

} // namespace

void paint_car(const FrameContext& frame, const CarPose& car, const Sighting& sighting) {
    const float opacity = opacity_of(frame, car, sighting);
    if (opacity <= 0) {
        return;
    }
    Stance stance = stance_on_road(car, sighting);
    stance.origin.y += car.heave;
    stance.axes[2].y += std::tan(std::clamp(car.pitch, -steepest_pitch, steepest_pitch));
    const CarFigure figure(*car.art, stance, car.roll);
    if (car.ghost) {
        paint_ghost(frame, figure, car, sighting, opacity);
        return;
    }
    const CarLight light{mix(white, frame.air.light, car_light), frame.air.haze.colour,
                         frame.air.haze_at(sighting.depth()) * car_haze, opacity};
    frame.behind(sighting.crest, figure.bounds(), [&] {
        figure.paint(car, light, frame.art.shapes, frame.time, frame.list);
        paint_spray(frame, car, sighting, opacity);
    });
}

void paint_car_shadow(const FrameContext& frame, const CarPose& car, const Sighting& sighting) {
    constexpr float contact_darkening = 0.35F;
    constexpr double caster_height = 0.45; // of the roof's: the part that throws the lighter, outer shadow
    // The heave at which each shadow is half as dark, m.
    constexpr double contact_reach = 2.6;
    constexpr double cast_reach = 6;
    const float opacity = opacity_of(frame, car, sighting);
    if (opacity <= 0) {
        return;
    }
    const double heave = std::max(0.0, car.heave);
    const auto lay = [&](double aside, Colour colour, double reach) {
        const auto corners = shadow_corners(*car.art, stance_on_road(car, sighting, aside));
        const auto strength = static_cast<float>(opacity / (1 + heave * heave / (reach * reach)));
        frame.behind(sighting.crest, bounds_of(corners), [&] {
            frame.list.emplace_back(Quad{&car.art->shadow().texture, corners, {colour.faded(strength)}});
        });
    };
    const track::Shadows& shadows = frame.air.shadows;
    lay(shadows.cast.x * caster_height * car.art->marks().corner.y,
        shadows.colour.with_alpha(shadows.opacity), cast_reach);
    lay(0, shadows.colour.scaled(contact_darkening).with_alpha(1), contact_reach);
}

} // namespace sundrift::render
