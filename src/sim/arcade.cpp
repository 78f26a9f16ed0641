#include "arcade.hpp"

#include "drift.hpp"
#include "traffic.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::sim {
namespace {

constexpr ByDifficulty<double> clock_generosity{1.2, 1, 0.985};
constexpr double low_clock = 5; // s
constexpr double rolling_brake = 0.6;
constexpr double halted = 0.5; // m/s

constexpr double points_per_metre = 60; // at top speed, and fewer below it
constexpr double points_per_overtake = 2000;
constexpr double points_per_near_miss = 3000; // on top of that
constexpr double points_per_drift_second = 8000;
constexpr double points_per_second_left = 10'000;

double allowance(const RaceSetup& setup, double seconds) {
    return std::round(seconds * clock_generosity[setup.difficulty]);
}

void reward(const RaceSetup& setup, Standing& standing, Event& event) {
    if (event.kind == EventKind::checkpoint) {
        event.amount = allowance(setup, event.amount);
        *standing.clock += event.amount;
    } else if (event.kind == EventKind::overtake && standing.status == Status::racing) {
        standing.score.overtakes += points_per_overtake;
    } else if (event.kind == EventKind::near_miss && standing.status == Status::racing) {
        standing.score.overtakes += points_per_near_miss;
    } else if (event.kind == EventKind::finish) {
        standing.score.time_left = *standing.clock * points_per_second_left;
    }
}

void run_clock(RaceState& state, std::size_t entrant, Events& events) {
    Standing& standing = state.entrants[entrant].standing;
    const double before = *standing.clock;
    standing.clock = std::max(0.0, before - tick_seconds);
    if (std::ceil(*standing.clock) < std::ceil(before) && *standing.clock <= low_clock) {
        events.push_back({EventKind::clock_low, entrant, std::ceil(*standing.clock)});
    }
    if (*standing.clock == 0 && state.entrants[entrant].car.speed.value < halted) {
        standing.status = Status::time_up;
        standing.ended_at = state.time();
        events.push_back({EventKind::time_up, entrant});
    }
}

} // namespace

void start_arcade(const RaceSetup& setup, RaceState& state) {
    for (Entrant& entrant : state.entrants) {
        entrant.standing.clock = allowance(setup, setup.start_road().seconds);
    }
    seed_traffic(setup, state);
}

CarInput limit_by_clock(const Standing& standing, CarInput input) {
    const bool out_of_time = standing.clock == 0.0 && standing.status != Status::finished;
    return out_of_time ? CarInput::from(input.steering(), 1, std::max(input.braking(), rolling_brake))
                       : input;
}

void step_arcade(const RaceSetup& setup, RaceState& state, Events& events, std::size_t first_event) {
    for (Event& event : std::span(events).subspan(first_event)) {
        reward(setup, state.entrants[event.entrant].standing, event);
    }
    for (std::size_t index = 0; index < state.entrants.size(); ++index) {
        auto& [car, standing] = state.entrants[index];
        if (standing.status == Status::racing) {
            const double pace = car.speed.value / setup.entries[index].handling.top_speed;
            const double effort = drift_effort(car, setup.course.at(car.position).curvature);
            standing.score.speed += std::max(0.0, car.moved.ahead) * pace * points_per_metre;
            standing.score.drifts +=
                car.drift.into ? effort * pace * points_per_drift_second * tick_seconds : 0;
            run_clock(state, index, events);
        }
    }
}

} // namespace sundrift::sim
