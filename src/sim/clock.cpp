#include "clock.hpp"

#include "timing.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::sim {
namespace {

constexpr double low_clock = 5; // s
constexpr double rolling_brake = 0.6;
constexpr double halted = 0.5; // m/s

} // namespace

CarInput limit_by_clock(const Standing& standing, CarInput input) {
    const bool out_of_time = standing.clock == 0.0 && standing.status != Status::finished;
    return out_of_time ? CarInput::from(input.steering(), 1, std::max(input.braking(), rolling_brake))
                       : input;
}

void run_clock(RaceState& state, std::size_t entrant, Events& events) {
    Standing& standing = state.entrants[entrant].standing;
    if (!standing.clock || standing.status != Status::racing) {
        return;
    }
    const double before = *standing.clock;
    standing.clock = std::max(0.0, before - tick_seconds);
    if (std::ceil(*standing.clock) < std::ceil(before) && *standing.clock <= low_clock) {
        events.push_back({EventKind::clock_low, entrant, std::ceil(*standing.clock)});
    }
    if (*standing.clock == 0 && state.entrants[entrant].car.speed.value < halted) {
        end_race(state, entrant, Status::time_up, state.time(), events);
    }
}

} // namespace sundrift::sim
