#include "sundrift/render/chase_camera.hpp"

#include "sundrift/core/guidance.hpp"
#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::render {
namespace {

// The focal length is 980 pixels in a view of this size, which gives 66 degrees across at 16:9.
constexpr double reference_focal_length = 980;
constexpr Vec2 reference_view{1120, 720};
constexpr double downward_look = from_degrees(2.1); // puts the horizon a little above the middle

constexpr double nearest_look = 12;  // m along the road to the point that it turns towards, at rest
constexpr double farthest_look = 36; // and at top speed
constexpr SlerpLaw turning{.delay = 0.1, .far_rate = 6, .near_rate = 9, .reach = 60};

constexpr double offset_followed = 0.92; // so the car is a little off centre at the road's edge
constexpr double offset_hz = 2.8;
constexpr double gradient_followed = 0.5; // so that hills rise and fall in the picture
constexpr double pitch_hz = 1.5;
constexpr double damping = 0.9;
constexpr double zoom_at_rest = 1.01;
constexpr double zoom_at_top_speed = 0.97;
constexpr double zoom_tau = 0.6;
constexpr double shake_angle = from_degrees(0.9);
constexpr double shake_hz = 11;

} // namespace

ChaseCamera::ChaseCamera(const track::Course& course, const track::Position& car)
    : offset_(SecondOrderFilter::at_rest(car.offset * offset_followed)),
      pitch_(SecondOrderFilter::at_rest(course.at(car).gradient * gradient_followed)), zoom_{zoom_at_rest} {
    pose_ = {.pivot = car, .pitch = pitch_.value, .zoom = zoom_.value};
    pose_.pivot.offset = offset_.value;
}

void ChaseCamera::step(const track::Course& course, const track::Route& route, const track::Position& car,
                       double pace, double shock) {
    const track::RoadPoint road = course.at(car);
    const double travelled = course.gap(pose_.pivot, car).value_or(track::Gap{}).ahead;
    pose_.yaw -= road.curvature * travelled; // the road has turned beneath it
    const double shift = course.recentring(pose_.pivot, car);
    offset_ = {offset_.lead + shift, offset_.value + shift};
    pose_.pivot = car;
    pose_.pivot.offset =
        offset_.step(car.offset * offset_followed, SecondOrderTuning::spring(offset_hz, damping));

    const track::Position target =
        course.advance(pose_.pivot, lerp(nearest_look, farthest_look, pace), route);
    const Frame frame{course.world(pose_.pivot), road.heading + pose_.yaw};
    const double turn = slerp_turn(frame, course.world_seen_from(car, target), turning, age_, tick_seconds);
    pose_.yaw += turn;
    pose_.bearing += turn;
    pose_.pitch =
        pitch_.step(road.gradient * gradient_followed, SecondOrderTuning::spring(pitch_hz, damping));
    pose_.pitch += shock * shake_angle * std::sin(2 * pi * shake_hz * age_);
    pose_.zoom = zoom_.step(lerp(zoom_at_rest, zoom_at_top_speed, pace), zoom_tau);
    age_ += tick_seconds;
}

track::Position between(const track::Course& course, const track::Route& route, const track::Position& from,
                        const track::Position& to, double t) {
    const track::Gap gap = course.gap(from, to).value_or(track::Gap{});
    track::Position position = from;
    position.offset += gap.right * t;
    return course.advance(position, gap.ahead * t, route);
}

CameraPose between(const track::Course& course, const track::Route& route, const CameraPose& from,
                   const CameraPose& to, double t) {
    return {between(course, route, from.pivot, to.pivot, t),
            lerp(from.yaw, to.yaw, t),
            lerp(from.pitch, to.pitch, t),
            lerp(from.bearing, to.bearing, t),
            lerp(from.zoom, to.zoom, t),
            lerp(from.distance, to.distance, t),
            lerp(from.height, to.height, t)};
}

Camera camera_of(const track::Course& course, const CameraPose& pose) {
    const track::RoadPoint road = course.at(pose.pivot);
    const double heading = road.heading + pose.yaw;
    const auto along = [level = forward_of(heading)](double pitch) {
        return level * std::cos(pitch) + Vec3{0, std::sin(pitch), 0};
    };
    const Vec3 eye = road.centre + right_of(heading) * pose.pivot.offset - along(pose.pitch) * pose.distance +
                     along(pose.pitch + pi / 2) * pose.height;
    return {eye, eye + along(pose.pitch - downward_look)};
}

double focal_length(const CameraPose& pose, const PixelRect& view) {
    return reference_focal_length * pose.zoom *
           std::min(view.width / reference_view.x, view.height / reference_view.y);
}

} // namespace sundrift::render
