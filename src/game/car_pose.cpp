#include "car_pose.hpp"

#include "sundrift/core/ramps.hpp"

#include <cmath>

namespace sundrift::game {
namespace {

constexpr double full_spray_speed = 25; // m/s
constexpr double smoking_skid = 0.35;
constexpr track::Spread debris_shock{0.05, 0.4};
constexpr double nose_follows_flight = 1.3;

// A tumble is one high arc in which the car rolls right over, and one low bounce.
constexpr double first_arc = 0.66; // of its time
constexpr double first_height = 2.6;
constexpr double bounce_height = 0.55;
constexpr double bounce_roll = from_degrees(22);
constexpr double tumble_yaw = from_degrees(50);

/// From 0 up to 1 and down again, as `t` runs from 0 to 1.
double arc(double t) {
    return 4 * t * (1 - t);
}

void throw_about(render::CarPose& pose, const sim::Crash& crash, double share) {
    const double t = ramp<double>(crash.ticks, 0, crash.ticks_left + 1 - share);
    const double way = sign_of(crash.thrown);
    if (crash.severity == sim::Severity::spin) {
        pose.yaw += way * 2 * pi * (1 - (1 - t) * (1 - t));
        return;
    }
    const double flying = ramp(0.0, first_arc, t);
    const double bouncing = ramp(first_arc, 1.0, t);
    pose.heave += first_height * arc(flying) + bounce_height * arc(bouncing);
    pose.roll += way * (2 * pi * flying + bounce_roll * arc(bouncing));
    pose.yaw += way * tumble_yaw * arc(t);
    pose.spray.debris = std::max(pose.spray.debris, static_cast<float>(arc(std::min(1.0, 1.5 * bouncing))));
}

} // namespace

render::CarPose pose_between(const track::Course& course, const sim::Car& before, const sim::Car& now,
                             double share) {
    const auto spring = [&](SecondOrderFilter sim::Suspension::*part) {
        return lerp((before.suspension.*part).value, (now.suspension.*part).value, share);
    };
    const auto sprayed = [&](double amount) {
        return static_cast<float>(amount * ramp(0.0, full_spray_speed, now.speed.value));
    };
    const track::Position position = render::between(course, now.route, before.position, now.position, share);
    const double height = lerp(before.flight.height, now.flight.height, share);
    // A knock throws sparks, and a landing dust.
    const bool knocked = now.recovery > 0;
    const double shock = ramp(debris_shock.low, debris_shock.high, now.contact.shock);
    render::CarPose pose{
        .paint = now.livery.paint,
        .position = position,
        .yaw = lerp(before.yaw.value, now.yaw.value, share) + spring(&sim::Suspension::slip),
        .pitch = nose_follows_flight * ramp(0.0, 1.0, height) * std::atan2(now.flight.rise, now.speed.value),
        .heave = height + spring(&sim::Suspension::heave),
        .roll = spring(&sim::Suspension::roll),
        .steer = lerp(now.input.steering(), -sign_of(now.drift.depth.value), std::abs(now.drift.depth.value)),
        .rolled = position.distance,
        .speed = now.speed.value,
        .braking = static_cast<float>(now.input.braking()),
        .boost = static_cast<float>(now.boost.thrust.value),
        .signal = now.signal ? static_cast<render::Signal>(static_cast<int>(sign_of(*now.signal)))
                             : render::Signal::none,
        .spray = {sprayed(std::max(now.contact.dirt, knocked ? 0 : shock)),
                  sprayed(ramp(smoking_skid, 1.0, now.contact.skid)), sprayed(now.contact.scrape),
                  static_cast<float>(knocked ? shock : 0)},
    };
    if (now.crash.under_way()) {
        throw_about(pose, now.crash, share);
    }
    return pose;
}

render::Mood mood_of(const sim::Entrant& entrant) {
    const sim::Car& car = entrant.car;
    if (car.crash.under_way() || (car.recovery > 0 && car.contact.shock > debris_shock.low)) {
        return render::Mood::shaken;
    }
    if (entrant.standing.status == sim::Status::finished) {
        return render::Mood::triumphant;
    }
    return car.drift.into || car.boost.lit || car.flight.airborne() ? render::Mood::thrilled
                                                                    : render::Mood::calm;
}

} // namespace sundrift::game
