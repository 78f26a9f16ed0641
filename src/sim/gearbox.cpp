#include "gearbox.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/car_physics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sundrift::sim {
namespace {

/// The pace at which each gear reaches the red line.
constexpr std::array gear_tops{0.26, 0.45, 0.64, 0.84, 1.08};
constexpr double change_up_revs = 0.96;
constexpr double change_down_revs = 0.85; // in the gear below
constexpr double idle_revs = 0.08;
constexpr double revs_tau = 0.06; // s

// A manual's gears. Paces are shares of top speed, and pulls are beside an automatic's.
constexpr double low_top = 0.62;
constexpr double low_pull = 1.25;
constexpr double high_pull = 1.08;
constexpr double labouring_pull = 0.4; // in high, from rest
constexpr double high_comes_in = 0.55;

double top_of(int gear) {
    return gear_tops[static_cast<std::size_t>(gear - 1)];
}

double red_line_of(const Engine& engine) {
    if (engine.lever == Lever::automatic) {
        return top_of(engine.gear);
    }
    return engine.lever == Lever::low ? low_top : gear_tops.back();
}

} // namespace

void work_lever(Car& car, const CarInput& input) {
    Lever& lever = car.engine.lever;
    if (lever != Lever::automatic && input.shift && !car.input.shift) {
        lever = lever == Lever::low ? Lever::high : Lever::low;
    }
}

double pull_of(const Engine& engine, double pace) {
    if (engine.lever == Lever::high) {
        return lerp(labouring_pull, high_pull, ramp(0.0, high_comes_in, pace));
    }
    return engine.lever == Lever::low ? low_pull : 1;
}

double reach_of(const Engine& engine) {
    return engine.lever == Lever::low ? low_top : 1;
}

bool in_wrong_gear(const Car& car, const Handling& handling) {
    constexpr double change_up_pace = 0.59;
    constexpr double change_down_pace = 0.45;
    const double pace = car.speed.value / handling.top_speed;
    return (car.engine.lever == Lever::low && pace > change_up_pace) ||
           (car.engine.lever == Lever::high && pace < change_down_pace);
}

void turn_engine(Engine& engine, double pace) {
    if (engine.gear < static_cast<int>(gear_tops.size()) && pace > top_of(engine.gear) * change_up_revs) {
        ++engine.gear;
    } else if (engine.gear > 1 && pace < top_of(engine.gear - 1) * change_down_revs) {
        --engine.gear;
    }
    engine.revs.step(lerp(idle_revs, 1.0, std::min(1.0, pace / red_line_of(engine))), revs_tau);
}

void rev_on_grid(Engine& engine, double time) {
    constexpr double blip_seconds = 0.35;
    constexpr double blip_revs = 0.8;
    constexpr double free_revs_tau = 0.2;
    const bool blipping = time - std::floor(time) < blip_seconds;
    engine.revs.step(blipping ? blip_revs : idle_revs, free_revs_tau);
}

} // namespace sundrift::sim
