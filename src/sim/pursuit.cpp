#include "pursuit.hpp"

#include "clock.hpp"
#include "crash.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/rocket.hpp"
#include "suspension.hpp"
#include "sweep.hpp"
#include "timing.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::sim {
namespace {

constexpr ByDifficulty<double> chase_clock_share{1.3, 1, 0.8}; // of the case's seconds
constexpr track::Spread ram_closing{0, 24};                    // m/s, from the gentlest ram to the hardest
constexpr track::Spread ram_damage{0.5, 1.5};                  // in firm rams
constexpr int panic_ticks = ticks_per_second * 8 / 5;

constexpr std::uint32_t kinds_of_rocket = 3;
constexpr double rocket_radius = 0.3; // m
constexpr double blast_knock = 30;    // m/s; a blast shakes a car like a hit at this speed
constexpr double speed_after_blast = 0.85;

constexpr double pickup_horizon = 500;        // m ahead of the hunter at which they are laid
constexpr double pickup_radius = 1.9;         // m
constexpr double widest_pickup = 5;           // m from the centre, so that a wide road puts none out of reach
constexpr double pickup_forgotten = 30;       // m behind
constexpr std::uint64_t pickup_stream = 5000; // of the seed, and one after it for each pickup

void hurt_quarry(const RaceSetup& setup, RaceState& state, double rams, Events& events) {
    Pursuit& pursuit = state.pursuit;
    if (state.entrants[hunter].standing.status == Status::racing) {
        pursuit.damage = std::min(1.0, pursuit.damage + rams / setup.chase.strength);
        pursuit.panic_ticks = panic_ticks;
        events.push_back({EventKind::quarry_hurt, hunter, 1 - pursuit.damage});
    }
}

void lay_pickups(const RaceSetup& setup, RaceState& state) {
    const auto& [car, standing] = state.entrants[hunter];
    Pursuit& pursuit = state.pursuit;
    const double ahead = (pursuit.pickups_laid + 1) * setup.chase.pickup_spacing - standing.distance;
    // On a short circuit, more than half way round would count as behind.
    if (ahead > std::min(pickup_horizon, setup.start_road().length / 2 - pickup_forgotten)) {
        return;
    }
    track::Position place = setup.course.advance(car.position, ahead, car.route);
    const track::Road& road = setup.course.road(place.road);
    Random random(setup.seed, pickup_stream + pursuit.pickups_laid);
    place.offset =
        random.between(-1, 1) * std::min(widest_pickup, road.at(place.distance).half_width - pickup_radius);
    pursuit.pickups.push_back({static_cast<Guidance>(pursuit.pickups_laid++ % kinds_of_rocket), place});
}

void collect_pickups(const track::Course& course, RaceState& state, Events& events) {
    const Car& car = state.entrants[hunter].car;
    std::vector<Guidance>& rack = state.pursuit.rack;
    std::erase_if(state.pursuit.pickups, [&](const Pickup& pickup) {
        const std::optional<track::Gap> gap = course.gap(car.position, pickup.position);
        const bool taken = gap && rack.size() < rack_size &&
                           std::abs(gap->ahead) < car.footprint.length / 2 + pickup_radius &&
                           std::abs(gap->right) < car.footprint.width / 2 + pickup_radius;
        if (taken) {
            rack.push_back(pickup.guidance);
            events.push_back({EventKind::pickup, hunter});
        }
        return taken || (gap && gap->ahead < -pickup_forgotten);
    });
}

/// Blows a rocket up on a car, if the two met in this tick.
bool strikes(const track::Course& course, const Rocket& rocket, const track::Gap& flown, Car& car) {
    const std::optional<track::Gap> after = course.gap(rocket.position, car.position);
    if (!after) {
        return false;
    }
    const track::Gap before{after->ahead + flown.ahead - car.moved.ahead,
                            after->right + flown.right - car.moved.right};
    if (!sweep(before, *after,
               {car.footprint.length / 2 + rocket_radius, car.footprint.width / 2 + rocket_radius})) {
        return false;
    }
    car.speed.value *= speed_after_blast;
    jolt(car, blast_knock, after->right);
    return true;
}

void fly_rockets(const RaceSetup& setup, RaceState& state, Events& events) {
    const track::Course& course = setup.course;
    const Car& own = state.entrants[hunter].car;
    Car& quarry = state.entrants.back().car;
    for (Rocket& rocket : state.pursuit.rockets) {
        const track::Gap flown =
            fly_rocket(rocket, course.gap(rocket.position, quarry.position), course, own.route);
        const auto strikes_traffic = [&](TrafficCar& member) {
            return strikes(course, rocket, flown, member.car);
        };
        const bool on_target = strikes(course, rocket, flown, quarry);
        if (on_target || std::ranges::any_of(state.traffic.cars, strikes_traffic)) {
            const track::Gap away = course.gap(own.position, rocket.position).value_or(track::Gap{});
            events.push_back({EventKind::rocket_hit, hunter, away.ahead, away.right});
            rocket.ticks = rocket_life_ticks;
        }
        if (on_target) {
            hurt_quarry(setup, state, rocket_damage(rocket.guidance), events);
        }
    }
    std::erase_if(state.pursuit.rockets,
                  [](const Rocket& rocket) { return rocket.ticks >= rocket_life_ticks; });
}

void settle(RaceState& state, Events& events) {
    const std::size_t quarry = state.entrants.size() - 1;
    auto& [car, standing] = state.entrants[quarry];
    if (state.pursuit.damage >= 1 && standing.status == Status::racing) {
        begin_crash(car, Severity::spin, track::side_of(car.position.offset));
        standing.clock = 0; // which brings it to a halt
        end_race(state, hunter, Status::finished, state.time(), events);
        end_race(state, quarry, Status::time_up, state.time(), events);
    } else if (standing.status == Status::finished ||
               state.entrants[hunter].standing.status == Status::time_up) {
        end_race(state, hunter, Status::time_up, state.time(), events);
        end_race(state, quarry, Status::finished, state.time(), events);
    }
}

} // namespace

void start_pursuit(const RaceSetup& setup, RaceState& state) {
    auto& [car, standing] = state.entrants.back();
    car.position = setup.course.advance(car.position, setup.chase.head_start, car.route);
    standing.distance += setup.chase.head_start;
    if (setup.timed) {
        state.entrants[hunter].standing.clock =
            std::round(setup.chase.seconds * chase_clock_share[setup.difficulty]);
    }
}

void fire_rocket(RaceState& state, Events& events) {
    Pursuit& pursuit = state.pursuit;
    if (pursuit.rack.empty() || state.entrants[hunter].standing.status != Status::racing) {
        return;
    }
    pursuit.rockets.push_back(launch_rocket(state.entrants[hunter].car, pursuit.rack.front()));
    pursuit.rockets.back().id = pursuit.rockets_fired++;
    pursuit.rack.erase(pursuit.rack.begin());
    events.push_back({EventKind::rocket_fired, hunter});
}

void step_pursuit(const RaceSetup& setup, RaceState& state, Events& events, std::size_t first_event) {
    state.pursuit.panic_ticks = std::max(0, state.pursuit.panic_ticks - 1);
    const auto driven = std::span(events).subspan(first_event);
    const auto ram = std::ranges::find_if(
        driven, [](const Event& event) { return event.kind == EventKind::hit_car && event.other == hunter; });
    if (ram != driven.end()) {
        const double force = ramp(ram_closing.low, ram_closing.high, ram->amount);
        hurt_quarry(setup, state, lerp(ram_damage.low, ram_damage.high, force), events);
    }
    lay_pickups(setup, state);
    collect_pickups(setup.course, state, events);
    fly_rockets(setup, state, events);
    run_clock(state, hunter, events);
    settle(state, events);
}

} // namespace sundrift::sim
