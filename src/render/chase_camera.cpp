#include "sundrift/render/chase_camera.hpp"

#include "sundrift/core/guidance.hpp"
#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <array>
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
constexpr double zoom_tau = 0.2;
constexpr double zoom_on_boost = 0.82;
constexpr double boost_closes_in = 0.12; // of the distance, so that the car keeps most of its size
constexpr double shake_angle = from_degrees(0.9);
constexpr double shake_hz = 11;

constexpr double full_lean = 0.45;       // m towards the inside of a bend
constexpr double full_lean_radius = 220; // m, at top speed
constexpr double lean_hz = 0.8;
constexpr double glide_hz = 2.2;
constexpr double jump_followed = 0.7;
constexpr double nose_followed = 0.4; // of the car's yaw, from its bumper

/// Where the eye is, behind and above the car's centre.
struct Mount {
    double distance = 0;
    double height = 0;
};

constexpr Mount mount_of(Viewpoint viewpoint) {
    constexpr std::array<Mount, 3> mounts{{{chase_distance, chase_height}, {13, 4.2}, {0, 1.15}}};
    return mounts[static_cast<std::size_t>(viewpoint)];
}

} // namespace

ChaseCamera::ChaseCamera(const track::Course& course, const track::Position& car, Viewpoint viewpoint)
    : offset_(SecondOrderFilter::at_rest(car.offset * offset_followed)),
      pitch_(SecondOrderFilter::at_rest(course.at(car).gradient * gradient_followed)), zoom_{zoom_at_rest},
      distance_(SecondOrderFilter::at_rest(mount_of(viewpoint).distance)),
      height_(SecondOrderFilter::at_rest(mount_of(viewpoint).height)) {
    pose_ = {.pivot = car,
             .pitch = pitch_.value,
             .zoom = zoom_.value,
             .distance = distance_.value,
             .height = height_.value};
    pose_.pivot.offset = viewpoint == Viewpoint::bumper ? car.offset : offset_.value;
}

void ChaseCamera::step(const track::Course& course, const track::Route& route, const Subject& car,
                       Viewpoint viewpoint, const ViewOptions& options) {
    const auto spring = [](double hz) { return SecondOrderTuning::spring(hz, damping); };
    const track::RoadPoint road = course.at(car.position);
    const Mount mount = mount_of(viewpoint);
    const double closing_in = options.zoom * boost_closes_in * car.boost;
    pose_.distance = distance_.step(mount.distance * (1 - closing_in), spring(glide_hz));
    pose_.height = height_.step(mount.height, spring(glide_hz));
    const double aboard = ramp(chase_distance / 2, 0.0, pose_.distance); // 1 on the bumper
    pose_.height += car.height * lerp(jump_followed, 1.0, aboard);

    const double turned = road.curvature * course.gap(pose_.pivot, car.position).value_or(track::Gap{}).ahead;
    aim_ -= turned; // the road has turned beneath it
    const double shift = course.recentring(pose_.pivot, car.position);
    offset_ = {offset_.lead + shift, offset_.value + shift};
    offset_.step(car.position.offset * offset_followed, spring(offset_hz));
    lean_.step(options.lean * full_lean * std::clamp(road.curvature * full_lean_radius * car.pace, -1.0, 1.0),
               spring(lean_hz));
    pose_.pivot = car.position;
    pose_.pivot.offset = lerp(offset_.value + lean_.value, car.position.offset, aboard);

    const track::Position target =
        course.advance(pose_.pivot, lerp(nearest_look, farthest_look, car.pace), route);
    const Frame frame{course.world(pose_.pivot), road.heading + aim_};
    aim_ += slerp_turn(frame, course.world_seen_from(car.position, target), turning, age_, tick_seconds);
    pose_.yaw = lerp(aim_, car.yaw * nose_followed, aboard);

    pose_.pitch = pitch_.step(road.gradient * gradient_followed, spring(pitch_hz));
    pose_.pitch = lerp(pose_.pitch, pose_.pitch / gradient_followed, aboard);
    pose_.pitch += options.shake * car.shock * shake_angle * std::sin(2 * pi * shake_hz * age_);
    const double zoom = lerp(zoom_at_rest, zoom_at_top_speed, std::min(1.0, car.pace));
    pose_.zoom = zoom_.step(lerp(zoom_at_rest, lerp(zoom, zoom_on_boost, car.boost), options.zoom), zoom_tau);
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
            lerp(from.zoom, to.zoom, t),
            lerp(from.distance, to.distance, t),
            lerp(from.height, to.height, t)};
}

CameraPose with_field_of_view(CameraPose pose, double share) {
    pose.zoom /= share;
    pose.distance /= std::min(1.0, share);
    return pose;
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
