#include "running_gear.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"

#include <algorithm>
#include <array>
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
constexpr double bump_stop = -0.1;
constexpr double full_droop = 0.3;
constexpr double bump_length = 11; // m
constexpr double dirt_bump = 0.7;  // m; the springs pass on a small part of it
constexpr double kerb_bump = 0.25;
constexpr double full_roll = from_degrees(2.2);
constexpr double steering_slip = from_degrees(13);
constexpr double cornering_slip = from_degrees(9);
constexpr double cornering_at_full_slip = 28; // m/s^2

/// The pace at which each gear reaches the red line.
constexpr std::array gear_tops{0.26, 0.45, 0.64, 0.84, 1.08};
constexpr double change_up_revs = 0.96;
constexpr double change_down_revs = 0.85; // in the gear below
constexpr double idle_revs = 0.08;
constexpr double revs_tau = 0.06;

double top_of(int gear) {
    return gear_tops[static_cast<std::size_t>(gear - 1)];
}

} // namespace

void ride(Car& car, const track::RoadPoint& road, double pace) {
    const double speed = car.speed.value;
    const double rolling = ramp(0.0, 0.3, pace);
    const double bumps = trig::sin(2 * pi * car.position.distance / bump_length) * rolling * pace *
                         (dirt_bump * car.contact.dirt + kerb_bump * car.contact.kerb);
    const double lightness = std::clamp(-speed * speed * road.sag * compliance, bump_stop, full_droop);
    const double cornering = std::clamp(speed * speed * road.curvature / cornering_at_full_slip, -1.0, 1.0);
    const double steering = car.input.steering() * rolling;
    // The tail steps out only while the driver steers into the bend.
    const double holding = std::max(0.0, steering * cornering) * sign_of(steering);

    Suspension& springs = car.suspension;
    springs.heave.step(lightness + bumps, SecondOrderTuning::spring(heave_hz, heave_damping));
    springs.roll.step(-full_roll * steering * pace + bumps * sign_of(car.position.offset) / 2,
                      SecondOrderTuning::spring(roll_hz, roll_damping));
    springs.slip.step(steering_slip * steering + cornering_slip * holding,
                      SecondOrderTuning::spring(slip_hz, slip_damping));
}

void jolt(Suspension& suspension, double closing_speed, double right) {
    constexpr double hardest = 40; // m/s
    const double force = ramp(0.0, hardest, closing_speed);
    suspension.heave.lead += 0.45 * force;
    suspension.roll.lead += from_degrees(14) * force * sign_of(right);
    suspension.slip.lead += from_degrees(50) * force * sign_of(right);
}

void turn_engine(Engine& engine, double pace) {
    if (engine.gear < static_cast<int>(gear_tops.size()) && pace > top_of(engine.gear) * change_up_revs) {
        ++engine.gear;
    } else if (engine.gear > 1 && pace < top_of(engine.gear - 1) * change_down_revs) {
        --engine.gear;
    }
    engine.revs.step(lerp(idle_revs, 1.0, std::min(1.0, pace / top_of(engine.gear))), revs_tau);
}

void rev_on_grid(Engine& engine, double time) {
    constexpr double blip_seconds = 0.35;
    constexpr double blip_revs = 0.8;
    constexpr double free_revs_tau = 0.2;
    const bool blipping = time - std::floor(time) < blip_seconds;
    engine.revs.step(blipping ? blip_revs : idle_revs, free_revs_tau);
}

} // namespace sundrift::sim
