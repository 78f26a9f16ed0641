#include "car_figure.hpp"

#include "frame_context.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/units.hpp"

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

namespace sundrift::render {
namespace {

constexpr double least_depth = 1.2; // m

// How far a view may be stretched to stand for another, as the tangent of the eye's pitch.
constexpr double most_flattening = 0.09;
constexpr double most_steepening = 0.3;
/// Of the lean that would fit best. All of it would make a car wobble from one view to the next.
constexpr double lean_allowed = 0.5;

constexpr float resting_lamps = 0.15F;
constexpr double lock_shown = 0.3;  // of `CarPose::steer`, from which the wheels are seen to be turned
constexpr double wheel_beat = 0.9;  // m; long enough that no speed makes the spokes seem to stand still
constexpr double wind_beat = 7;     // m between two poses of a calm crew's hair
constexpr double cheer_beat = 0.22; // s
constexpr double blink_hz = 1.5;
constexpr double blink_share = 0.58;

double level_distance(const Vec3& point) {
    return std::hypot(point.x, point.z);
}

const CarView& view_from(const CarArt& art, const Vec3& eye) {
    return art.view(std::atan2(eye.x, -eye.z), std::atan2(eye.y, level_distance(eye)),
                    std::max(least_depth, level_distance(eye)));
}

/// Where the baker put a point of the car, in metres right and down, had it turned the nose by `yaw`.
Point in_picture(const CarView& view, double yaw, const Vec3& point) {
    const Vec3 turned = axes_on_road(yaw, 0) * point;
    const double magnification = view.distance / (view.distance + turned.z);
    return {turned.x * magnification, (view.height - turned.y) * magnification - view.height};
}

/// The least-squares fit of a picture to the screen, by the corners of the body that can be seen.
glm::mat3x2 fitted(const CarView& view, const Stance& stance, const Vec3& eye, const Vec3& corner) {
    constexpr double least_weight = 0.05;
    constexpr double full_weight_depth = 6;          // m; what is nearer is leaving the frame
    constexpr Vec3 bulk{1, 0.7, 0.85};               // of the box round it, whose own corners are empty air
    constexpr track::Spread coming_round{-0.1, 0.3}; // the cosine at which a corner's faces meet the eye
    const Vec3 half_size = corner * bulk;
    const double range = std::max(least_depth, level_distance(eye));
    const double steepening = eye.y / range - view.height / view.distance;
    const double excess = steepening - std::clamp(steepening, -most_flattening, most_steepening);

    glm::dmat3 moments{0.0};
    glm::dmat3x2 products{0.0};
    for (unsigned index = 0; index < 8; ++index) {
        const Vec3 sides{(index & 1U) != 0 ? 1 : -1, (index & 2U) != 0 ? 1 : 0, (index & 4U) != 0 ? 1 : -1};
        const Vec3 point = half_size * sides;
        const Vec3 facing = glm::normalize(eye - point) * sides;
        const double seen =
            smooth_ramp(coming_round.low, coming_round.high, std::max({facing.x, facing.y, facing.z}));
        const double in_frame = ramp(least_depth, full_weight_depth, stance.depth_of(point));
        const double weight = (least_weight + seen) * (least_weight * least_weight + in_frame * in_frame);
        const double beyond_centre = -(point.x * eye.x + point.z * eye.z) / range;
        const Vec3 from{in_picture(view, view.yaw, point), 1};
        const Vec2 to = stance.project(point - Vec3{0, excess * beyond_centre, 0});
        moments += glm::outerProduct(from, from) * weight;
        products += glm::outerProduct(to, from) * weight;
    }
    glm::dmat3x2 fit = products * glm::inverse(moments);
    const double lean_removed = fit[1].x * (1 - lean_allowed);
    fit[1].x -= lean_removed;
    fit[2].x += lean_removed * moments[2].y / moments[2].z;
    return fit;
}

const Picture* on_beat(const Beats& beats, double count) {
    const auto whole = static_cast<std::size_t>(std::abs(count));
    return beats.empty() ? nullptr : beats[whole % beats.size()];
}

} // namespace

Vec3 Stance::eye() const {
    return glm::inverse(axes) * -origin;
}

Point Stance::project(const Vec3& point) const {
    const Vec3 camera = origin + axes * point;
    return vanishing_point + Vec2{camera.x, -camera.y} * (focal_length / std::max(least_depth, camera.z));
}

glm::dmat3 axes_on_road(double yaw, double climb) {
    const double sine = std::sin(yaw);
    const double cosine = std::cos(yaw);
    return {Vec3{cosine, -sine * climb, -sine}, Vec3{0, 1, 0}, Vec3{sine, cosine * climb, cosine}};
}

std::array<Point, 4> shadow_corners(const CarArt& art, const Stance& stance) {
    std::array<Point, 4> corners = box_corners(art.shadow().box({0, 0}, 1));
    for (Point& corner : corners) {
        corner = stance.project({corner.x, 0, -corner.y});
    }
    return corners;
}

CarFigure::CarFigure(const CarArt& art, const Stance& stance, double roll)
    : marks_(art.marks()), stance_(stance), eye_(stance.eye()), view_(view_from(art, eye_)),
      to_screen_(fitted(view_, stance, eye_, marks_.corner)) {
    constexpr double middle_height = 0.45; // of the roof's
    const Point pivot = place({0, middle_height * marks_.corner.y, 0});
    const glm::mat2 turn{glm::dmat2{std::cos(roll), std::sin(roll), -std::sin(roll), std::cos(roll)}};
    to_screen_ = {turn * to_screen_[0], turn * to_screen_[1], pivot + turn * (to_screen_[2] - pivot)};
}

Point CarFigure::place(const Vec3& point) const {
    return to_screen_ * glm::vec3{in_picture(view_, view_.yaw, point), 1};
}

Quad CarFigure::layer(const Picture& picture, bool mirrored, const Shade& shade, Point shift) const {
    std::array<Point, 4> corners = box_corners(picture.box({0, 0}, 1));
    for (Point& corner : corners) {
        corner = to_screen_ * glm::vec3{Point{mirrored ? -corner.x : corner.x, corner.y} + shift, 1};
    }
    return {&picture.texture, corners, shade};
}

Quad CarFigure::blob(const Picture& shape, const Vec3& centre, double radius, const Shade& shade) const {
    const double scale = stance_.focal_length / std::max(least_depth, stance_.depth_of(centre));
    return {&shape.texture, box_corners(shape.box(place(centre), static_cast<float>(radius * scale))), shade};
}

Box CarFigure::bounds() const {
    return bounds_of(layer(*view_.body, view_.mirrored, {}).corners);
}

void CarFigure::paint_moving_parts(const CarPose& car, const Shade& shade, double time,
                                   DrawList& list) const {
    const std::size_t lock = car.steer < -lock_shown ? 0 : car.steer > lock_shown ? 2 : 1;
    for (const Beats* wheel : {&view_.front_wheel[lock], &view_.rear_rim}) {
        if (const Picture* picture = on_beat(*wheel, car.rolled / wheel_beat)) {
            list.emplace_back(layer(*picture, view_.mirrored, shade));
        }
    }
    const double count = car.mood == Mood::calm ? car.rolled / wind_beat : time / cheer_beat;
    if (const Picture* crew = on_beat(view_.crew[static_cast<std::size_t>(car.mood)], count)) {
        const Point into_seats =
            in_picture(view_, view_.yaw, marks_.seats) - in_picture(view_, crew->entry.yaw, marks_.seats);
        list.emplace_back(layer(*crew, crew->entry.yaw < 0, shade, into_seats));
    }
}

/// A flame is a string of glows: blue at the pipe, then white-hot, and orange at its tip.
void CarFigure::paint_flames(float strength, const InterfaceArt& shapes, double time, DrawList& list) const {
    constexpr int glows = 7;
    constexpr double flicker_hz = 30;
    constexpr double longest = 1.3;    // m
    constexpr double rise = 0.08;      // of its length, so that it keeps off the road
    constexpr double widest = 0.2;     // m
    constexpr double core_share = 0.6; // of its length
    constexpr Colour orange = rgb(0xff8c18);
    constexpr Colour red = rgb(0xff3808);
    constexpr Colour blue = rgb(0x1040ff);
    constexpr Colour whitening = rgb(0x605028); // when it is added to the orange
    Random random(static_cast<std::uint64_t>(std::abs(time) * flicker_hz));
    for (const Vec3& right_tip : marks_.exhausts) {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 tip = right_tip * Vec3{side, 1, 1};
            const double length = longest * strength * random.between(0.65, 1);
            const auto at = [&](double along) { return tip + Vec3{0, rise, -1} * (length * along); };
            const auto girth = [&](double along) {
                return widest * (0.4 + 0.6 * std::sin(along * 0.9 * pi));
            };
            for (int index = 1; index <= glows; ++index) {
                const double along = static_cast<double>(index) / glows;
                const Colour colour = mix(orange, red, static_cast<float>(along));
                list.emplace_back(blob(shapes.puffs.front(), at(along), 0.85 * girth(along),
                                       {colour.with_alpha(0.8F * strength)}));
            }
            for (int index = 0; index < glows; ++index) {
                const double along = core_share * index / glows;
                const Colour colour = mix(blue, whitening, fade_in({0, core_share / 2}, along));
                list.emplace_back(blob(*shapes.glow, at(along), girth(along),
                                       {.tint = colour.with_alpha(strength), .blend = Blend::add}));
            }
        }
    }
}

void CarFigure::paint_signal(Signal signal, float opacity, const InterfaceArt& shapes, DrawList& list) const {
    constexpr Colour amber = rgb(0xff9800);
    constexpr Colour filament = rgb(0xffe060);
    constexpr double lens_radius = 0.09;  // m
    constexpr double least_angle = 0.003; // radians: a far lamp glares larger than it is
    constexpr double glare = 5.5;         // radii
    const Vec3 lamp = marks_.indicator * Vec3{static_cast<int>(signal), 1, 1};
    const double radius = std::max(lens_radius, least_angle * stance_.depth_of(lamp));
    list.emplace_back(blob(*shapes.glow, lamp, glare * radius, {amber.with_alpha(opacity)}));
    list.emplace_back(blob(*shapes.disc, lamp, radius, {amber.with_alpha(opacity)}));
    list.emplace_back(
        blob(*shapes.glow, lamp, 2 * radius, {.tint = filament.with_alpha(opacity), .blend = Blend::add}));
}

void CarFigure::paint(const CarPose& car, const CarLight& light, const InterfaceArt& shapes, double time,
                      DrawList& list) const {
    const Shade lit{light.tint.with_alpha(light.opacity), light.haze_colour, light.haze, light.haze};
    const float glow = light.opacity * (1 - light.haze);
    const Colour paint = lit_by(light.tint, car.paint).with_alpha(glow);
    const Colour lamps = white.with_alpha(glow * lerp(resting_lamps, 1.0F, car.braking));
    const bool tail_in_sight = eye_.z < -marks_.corner.z;
    const float flame = car.ghost ? 0 : car.boost * light.opacity;

    if (flame > 0 && !tail_in_sight) {
        paint_flames(flame, shapes, time, list);
    }
    list.emplace_back(layer(*view_.body, view_.mirrored, lit));
    list.emplace_back(layer(*view_.paint, view_.mirrored, {.tint = paint, .blend = Blend::add}));
    paint_moving_parts(car, lit, time, list);
    if (car.ghost) {
        return;
    }
    list.emplace_back(layer(*view_.lamps, view_.mirrored, {.tint = lamps, .blend = Blend::add}));
    if (car.signal != Signal::none && tail_in_sight && fraction_of(time * blink_hz) < blink_share) {
        paint_signal(car.signal, light.opacity, shapes, list);
    }
    if (flame > 0 && tail_in_sight) {
        paint_flames(flame, shapes, time, list);
    }
}

} // namespace sundrift::render
