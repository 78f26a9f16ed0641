#include "suspension.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::sim {
namespace {

constexpr double heave_hz = 1.7;
constexpr double heave_damping = 0.35;
constexpr double roll_hz = 1.9;
constexpr double roll_damping = 0.5;
constexpr double slip_hz = 2.2;
constexpr double slip_damping = 0.8;

constexpr double compliance = 0.013; // m of travel for each m/s^2 of vertical acceleration
constexpr double bump_stop = -0.1;   // m
constexpr double full_droop = 0.3;
constexpr double rolling_pace = 0.3; // below this, bumps and steering move the body less
constexpr double bump_length = 11;   // m
constexpr double dirt_bump = 0.7;    // m; the springs pass on a small part of it
constexpr double kerb_bump = 0.25;
constexpr double full_roll = from_degrees(2.2);
constexpr double steering_slip = from_degrees(13);
constexpr double cornering_slip = from_degrees(9);
constexpr double drifting_slip = from_degrees(24);
constexpr double drifting_lock_slip = from_degrees(10);
constexpr double cornering_at_full_slip = 28; // m/s^2

// What the hardest knock adds to each spring's first stage.
constexpr double hardest_knock = 40; // m/s
constexpr double shock_tau = 0.22;   // s
constexpr double jolt_heave = 0.6;
constexpr double jolt_roll = from_degrees(14);
constexpr double jolt_slip = from_degrees(80);

} // namespace

void ride(Car& car, const track::RoadPoint& road, double pace) {
    const double speed = car.speed.value;
    const double rolling = ramp(0.0, rolling_pace, pace);
    const double roughness = rolling * pace * (dirt_bump * car.contact.dirt + kerb_bump * car.contact.kerb);
    const double bumps =
        roughness > 0 ? roughness * trig::sin(2 * pi * car.position.distance / bump_length) : 0;
    const double lightness = std::clamp(-speed * speed * road.sag * compliance, bump_stop, full_droop);
    const double cornering = std::clamp(speed * speed * road.curvature / cornering_at_full_slip, -1.0, 1.0);
    const double steering = car.input.steering() * rolling;
    // The tail steps out only while the driver steers into the bend.
    const double holding = std::max(0.0, steering * cornering) * sign_of(steering);

    car.contact.shock = FirstOrderFilter{car.contact.shock}.step(0, shock_tau);
    Suspension& springs = car.suspension;
    springs.heave.step(lightness + bumps, SecondOrderTuning::spring(heave_hz, heave_damping));
    springs.roll.step(-full_roll * steering * pace + bumps * sign_of(car.position.offset) / 2,
                      SecondOrderTuning::spring(roll_hz, roll_damping));
    const double drift = car.drift.depth.value;
    const double gripping = steering_slip * steering + cornering_slip * holding;
    const double drifting = drifting_slip * sign_of(drift) + drifting_lock_slip * steering;
    springs.slip.step(lerp(gripping, drifting, std::abs(drift)),
                      SecondOrderTuning::spring(slip_hz, slip_damping));
}

void jolt(Car& car, double closing_speed, double right) {
    const double force = ramp(0.0, hardest_knock, closing_speed);
    car.contact.shock = std::max(car.contact.shock, force);
    car.suspension.heave.lead += jolt_heave * force;
    car.suspension.roll.lead += jolt_roll * force * sign_of(right);
    car.suspension.slip.lead += jolt_slip * force * sign_of(right);
}

void thump(Car& car, double fall_speed) {
    constexpr double hardest_fall = 16; // m/s
    constexpr double thump_heave = 0.3;
    constexpr double thump_shock = 0.45;
    const double force = ramp(0.0, hardest_fall, fall_speed);
    car.contact.shock = std::max(car.contact.shock, thump_shock * force);
    car.suspension.heave.lead -= thump_heave * force;
}

} // namespace sundrift::sim
