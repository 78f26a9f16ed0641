#include "arcade.hpp"

#include "clock.hpp"
#include "drift.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::sim {
namespace {

constexpr ByDifficulty<double> clock_generosity{1.2, 1, 0.985}; // times the track's seconds

constexpr double points_per_metre = 60; // at top speed, and fewer below it
constexpr double points_per_overtake = 2000;
constexpr double points_per_near_miss = 3000; // on top of that
constexpr double points_per_drift_second = 8000;
constexpr double points_per_second_left = 10'000;

double allowance(const RaceSetup& setup, double seconds) {
    return std::round(seconds * clock_generosity[setup.difficulty]);
}

void reward(const RaceSetup& setup, Standing& standing, Event& event) {
    if (event.kind == EventKind::checkpoint && standing.clock) {
        event.amount = allowance(setup, event.amount);
        *standing.clock += event.amount;
    } else if (event.kind == EventKind::overtake && standing.status == Status::racing) {
        standing.score.overtakes += points_per_overtake;
    } else if (event.kind == EventKind::near_miss && standing.status == Status::racing) {
        standing.score.overtakes += points_per_near_miss;
    } else if (event.kind == EventKind::finish) {
        standing.score.time_left = standing.clock.value_or(0) * points_per_second_left;
    }
}

} // namespace

void start_arcade(const RaceSetup& setup, RaceState& state) {
    for (Entrant& entrant : state.entrants) {
        entrant.standing.clock =
            setup.timed ? std::optional(allowance(setup, setup.start_road().seconds)) : std::nullopt;
    }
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
