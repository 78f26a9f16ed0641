#include "sundrift/sim/race.hpp"

#include "arcade.hpp"
#include "collisions.hpp"
#include "gearbox.hpp"
#include "sundrift/sim/car_physics.hpp"
#include "timing.hpp"
#include "traffic.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::sim {
namespace {

constexpr double pole_behind_line = 22;
constexpr double grid_step = 7;      // m from each car back to the next, on the other side
constexpr double grid_spread = 0.42; // of the road's half width
constexpr double stall_speed = from_kmh(20);

Car car_on_grid(const RaceSetup& setup, std::size_t index) {
    const Entry& entry = setup.entries[index];
    const std::size_t slot = setup.entries.size() - 1 - index;
    Car car{.livery = entry.livery, .footprint = setup.garage->body(entry.livery.body).footprint};

    car.position = setup.course.advance({}, -pole_behind_line - grid_step * static_cast<double>(slot), {});
    if (setup.entries.size() > 1) {
        car.position.offset =
            setup.course.at(car.position).half_width * grid_spread * (slot % 2 == 0 ? -1 : 1);
    }
    return car;
}

void count_down(RaceState& state, Events& events) {
    for (std::size_t index = 0; index < state.entrants.size(); ++index) {
        if (state.tick % ticks_per_second == 0) {
            events.push_back({EventKind::countdown, index, -state.time()});
        }
        if (state.tick == -1) {
            events.push_back({EventKind::green_light, index});
        }
        rev_on_grid(state.entrants[index].car.engine, state.time());
    }
    ++state.tick;
}

void note_overtakes(const track::Course& course, const RaceState& state, std::size_t index, Events& events) {
    const Car& car = state.entrants[index].car;
    const auto note = [&](const Car& other) {
        const std::optional<track::Gap> gap = course.gap(car.position, other.position);
        const double gained = car.moved.ahead - other.moved.ahead;
        if (gap && gap->ahead <= 0 && gap->ahead + gained > 0) {
            events.push_back({EventKind::overtake, index, gained / tick_seconds, gap->right});
        }
    };
    for (const Entrant& other : state.entrants) {
        note(other.car);
    }
    for (const TrafficCar& other : state.traffic.cars) {
        note(other.car);
    }
}

void keep_statistics(Entrant& entrant) {
    constexpr double a_pair_of_wheels = 0.5;
    Standing& standing = entrant.standing;
    standing.offroad_ticks += entrant.car.contact.dirt >= a_pair_of_wheels ? 1 : 0;
    standing.stall_ticks =
        entrant.car.moved.ahead < stall_speed * tick_seconds ? standing.stall_ticks + 1 : 0;
    standing.longest_stall_ticks = std::max(standing.longest_stall_ticks, standing.stall_ticks);
}

bool is_done(const Entrant& entrant) {
    return entrant.standing.status != Status::racing;
}

} // namespace

RaceState start_race(const RaceSetup& setup) {
    RaceState state;
    for (std::size_t index = 0; index < setup.entries.size(); ++index) {
        state.entrants.push_back({car_on_grid(setup, index)});
    }
    rank(setup.course, state);
    if (setup.mode == Mode::arcade) {
        start_arcade(setup, state);
    }
    return state;
}

void step(const RaceSetup& setup, RaceState& state, std::span<const CarInput> inputs, Events& events) {
    if (state.tick < 0) {
        count_down(state, events);
        return;
    }
    const std::size_t first_event = events.size();
    ++state.tick;
    for (std::size_t index = 0; index < state.entrants.size(); ++index) {
        auto& [car, standing] = state.entrants[index];
        drive(car, limit_by_clock(standing, inputs[index]), setup.entries[index].handling, setup.course);
    }
    if (setup.mode == Mode::arcade) {
        step_traffic(setup, state);
    }
    collide(setup.course, state, events);

    for (std::size_t index = 0; index < state.entrants.size(); ++index) {
        note_overtakes(setup.course, state, index, events);
        if (!is_done(state.entrants[index])) {
            keep_statistics(state.entrants[index]);
            pass_gates(setup, state, index, events);
        }
    }
    rank(setup.course, state);
    if (setup.mode == Mode::arcade) {
        step_arcade(setup, state, events, first_event);
    }
}

bool players_done(const RaceSetup& setup, const RaceState& state) {
    for (std::size_t index = 0; index < state.entrants.size(); ++index) {
        if (setup.entries[index].player && !is_done(state.entrants[index])) {
            return false;
        }
    }
    return true;
}

bool everyone_done(const RaceState& state) {
    return std::ranges::all_of(state.entrants, is_done);
}

} // namespace sundrift::sim
