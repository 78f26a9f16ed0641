#include "sundrift/sim/race.hpp"

#include "clock.hpp"
#include "collisions.hpp"
#include "gearbox.hpp"
#include "packs.hpp"
#include "passing.hpp"
#include "pursuit.hpp"
#include "sundrift/sim/car_physics.hpp"
#include "timing.hpp"
#include "traffic.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sundrift::sim {
namespace {

constexpr double pole_behind_line = 22; // m
constexpr double grid_step = 7;         // m from each car back to the next, on the other side
constexpr double grid_spread = 0.42;    // of the road's half width
constexpr double stall_speed = from_kmh(20);

Entrant entrant_on_grid(const RaceSetup& setup, std::size_t index) {
    const Entry& entry = setup.entries[index];
    const std::size_t slot = setup.entries.size() - 1 - index;
    Car car{.livery = entry.livery, .footprint = setup.garage->body(entry.livery.body).footprint};
    car.engine.lever = entry.gears == Gears::manual ? Lever::low : Lever::automatic;
    const double distance = -pole_behind_line - grid_step * static_cast<double>(slot);
    car.position = setup.course.advance({}, distance, {});
    if (setup.entries.size() > 1) {
        car.position.offset =
            setup.course.at(car.position).half_width * grid_spread * (slot % 2 == 0 ? -1 : 1);
    }
    return {car, {.place = static_cast<int>(slot) + 1, .distance = distance}};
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

void drive_entrant(const RaceSetup& setup, RaceState& state, std::size_t index, CarInput input,
                   Events& events) {
    constexpr double least_landing = 2; // m/s
    auto& [car, standing] = state.entrants[index];
    const Car before = car;
    drive(car, limit_by_clock(standing, input), setup.entries[index].handling, setup.course);
    if (car.drift.into && car.drift.into != before.drift.into) {
        events.push_back({EventKind::drift, index});
    }
    if (car.boost.lit && !before.boost.lit) {
        events.push_back({EventKind::boost, index});
    }
    if (!car.flight.airborne() && before.flight.rise < -least_landing) {
        events.push_back({EventKind::landing, index, -before.flight.rise});
    }
    if (index == hunter && car.input.fire && !before.input.fire) {
        fire_rocket(state, events);
    }
}

void note_boost_ready(Boost& boost, std::size_t index, Events& events) {
    const bool ready = !boost.lit && boost.charge >= Boost::least_charge;
    if (!std::exchange(boost.ready, ready) && ready) {
        events.push_back({EventKind::boost_ready, index});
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
        state.entrants.push_back(entrant_on_grid(setup, index));
    }
    const ModeRules& rules = setup.rules();
    if (rules.start != nullptr) {
        rules.start(setup, state);
    }
    if (rules.traffic) {
        seed_traffic(setup, state);
    }
    return state;
}

void step(const RaceSetup& setup, RaceState& state, std::span<const CarInput> inputs, Events& events) {
    if (state.tick < 0) {
        count_down(state, events);
        return;
    }
    const ModeRules& rules = setup.rules();
    const std::size_t first_event = events.size();
    ++state.tick;
    for (std::size_t index = 0; index < state.entrants.size(); ++index) {
        drive_entrant(setup, state, index, inputs[index], events);
    }
    if (rules.traffic) {
        drive_traffic(setup.course, state);
        renew_traffic(setup, state);
    }
    collide(setup.course, state, events);

    for (std::size_t index = 0; index < state.entrants.size(); ++index) {
        step_passing(setup.course, state, index, events);
        note_boost_ready(state.entrants[index].car.boost, index, events);
        state.entrants[index].standing.distance += state.entrants[index].car.moved.ahead;
        if (!is_done(state.entrants[index])) {
            keep_statistics(state.entrants[index]);
            pass_gates(setup, state, index, events);
        }
    }
    if (rules.step != nullptr) {
        rules.step(setup, state, events, first_event);
    }
    rank(setup.course, state);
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
