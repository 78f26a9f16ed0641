#include "gearbox.hpp"

#include "sundrift/core/ramps.hpp"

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
constexpr double revs_tau = 0.06;

double top_of(int gear) {
    return gear_tops[static_cast<std::size_t>(gear - 1)];
}

} // namespace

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
