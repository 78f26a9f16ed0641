#include "drift.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/car_physics.hpp"

#include <cmath>
#include <utility>

namespace sundrift::sim {
namespace {

constexpr double pressed = 0.5;        // of the brake's travel
constexpr double holding_lock = 0.2;   // into the drift
constexpr double catching_lock = 0.35; // against it, which ends it at once
constexpr double dying_pace = 0.33;
constexpr int longest_slack_ticks = ticks_per_second * 2 / 5; // so that a key can be feathered
constexpr double entry_tau = 0.09;                            // s
constexpr double exit_tau = 0.16;
constexpr track::Spread effort_radius{900, 300}; // m; from none to full

} // namespace

void step_drift(Car& car, double pace) {
    Drift& drift = car.drift;
    const double steering = car.input.steering();
    const bool braking = car.input.braking() >= pressed;
    const int held = std::exchange(drift.brake_ticks, braking ? drift.brake_ticks + 1 : 0);
    const bool tapped = !braking && held > 0 && held <= longest_tap_ticks;
    if (tapped && std::abs(steering) >= least_drift_lock && pace >= least_drift_pace) {
        drift.into = track::side_of(steering);
    }
    if (drift.into) {
        const double lock = steering * sign_of(*drift.into);
        drift.slack_ticks = lock < holding_lock ? drift.slack_ticks + 1 : 0;
        if (lock < -catching_lock || drift.slack_ticks > longest_slack_ticks || pace < dying_pace ||
            car.crash.under_way()) {
            drift.into.reset();
        }
    }
    drift.depth.step(drift.into ? sign_of(*drift.into) : 0, drift.into ? entry_tau : exit_tau);
}

double drift_effort(const Car& car, double curvature) {
    return ramp(1 / effort_radius.low, 1 / effort_radius.high, car.drift.depth.value * curvature) *
           (1 - car.contact.dirt);
}

} // namespace sundrift::sim
