#include "boost.hpp"

#include "sundrift/sim/car_physics.hpp"

#include <algorithm>

namespace sundrift::sim {
namespace {

// Shares of a full charge.
constexpr double earned_by_drift = 0.14; // a second
constexpr double earned_by_slipstream = 0.12;
constexpr double earned_by_near_miss = 0.08;

constexpr double lighting_tau = 0.1; // s
constexpr double dying_tau = 0.45;

void add_charge(Boost& boost, double amount) {
    boost.charge = std::clamp(boost.charge + amount, 0.0, 1.0);
}

} // namespace

void step_boost(Car& car, const Handling& handling, double effort) {
    Boost& boost = car.boost;
    const bool slowing = car.drift.brake_ticks > longest_tap_ticks || car.input.lift == CarInput::full_pedal;
    boost.lit = (boost.lit ? boost.charge > 0 : car.input.boost && boost.charge >= Boost::least_charge) &&
                !slowing && !car.crash.under_way();
    const double rate = boost.lit ? -1 / handling.boost_seconds
                                  : earned_by_drift * effort + earned_by_slipstream * car.slipstream.value;
    add_charge(boost, rate * tick_seconds);
    boost.thrust.step(boost.lit ? 1 : 0, boost.lit ? lighting_tau : dying_tau);
}

void reward_near_miss(Boost& boost) {
    add_charge(boost, earned_by_near_miss);
}

} // namespace sundrift::sim
