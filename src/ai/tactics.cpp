#include "tactics.hpp"

#include "road_sense.hpp"
#include "sundrift/sim/car_physics.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::ai {
namespace {

constexpr double drift_foresight = 0.3;     // s
constexpr double lock_without_drift = 1.12; // over 1: there is a road's width to be pushed across

constexpr double worthwhile_charge = 0.5;
constexpr double boost_sampling = 0.4; // s between looks along the road
constexpr double lock_on_boost = 1.15;

constexpr double longest_tow = 80;     // m
constexpr double furthest_aside = 2.5; // m from the line
constexpr double pull_out_time = 1.1;  // s before reaching the car
constexpr double pull_out_gap = 14;    // m

double bend_ahead(const track::Course& course, const sim::Car& car, const sim::Handling& handling,
                  const track::Route& route, double distance) {
    return bend_at(course, course.advance(car.position, distance, route), handling);
}

} // namespace

bool needs_a_drift(const track::Course& course, const sim::Car& car, const sim::Handling& handling,
                   const track::Route& route) {
    const double steering = car.input.steering();
    if (std::abs(steering) <= sim::least_drift_lock) {
        return false;
    }
    const double bend = bend_ahead(course, car, handling, route, car.speed.value * drift_foresight);
    const double drift_speed = std::min(car.speed.value, handling.top_speed * handling.drift_speed);
    return handling.drift_grip > 1 && car.drift.into != track::side_of(bend) && steering * bend > 0 &&
           car.speed.value > sim::least_drift_pace * handling.top_speed &&
           sim::cornering_speed(handling, bend, lock_without_drift) < drift_speed;
}

bool drift_is_done(const track::Course& course, const sim::Car& car, const sim::Handling& handling,
                   const track::Route& route) {
    const auto holds = [&](double distance) {
        const double bend = bend_ahead(course, car, handling, route, distance);
        return sim::cornering_speed(handling, bend, 1) > std::max(car.speed.value, handling.top_speed);
    };
    return car.drift.into && holds(0) && holds(car.speed.value * drift_foresight);
}

bool should_boost(const track::Course& course, const sim::Car& car, const sim::Handling& handling,
                  const track::Route& route) {
    if (car.boost.lit || car.drift.into || car.boost.charge < worthwhile_charge) {
        return false;
    }
    const double speed = handling.top_speed * (1 + handling.boost_gain);
    const auto looks = static_cast<int>(car.boost.charge * handling.boost_seconds / boost_sampling) + 2;
    for (int look = 0; look < looks; ++look) {
        const double bend = bend_ahead(course, car, handling, route, speed * look * boost_sampling);
        if (sim::cornering_speed(handling, bend, lock_on_boost) < speed) {
            return false;
        }
    }
    return true;
}

std::optional<double> slipstream_offset(const track::Course& course, const sim::RaceState& state,
                                        const sim::Car& car, double wished_offset) {
    std::optional<double> offset;
    double nearest = longest_tow;
    const auto consider = [&](const sim::Car& other) {
        const std::optional<track::Gap> gap = course.gap(car.position, other.position);
        if (!gap || gap->ahead <= 0 || gap->ahead >= nearest) {
            return;
        }
        nearest = gap->ahead;
        const double there = car.position.offset + gap->right;
        const double too_near =
            pull_out_gap + pull_out_time * std::max(0.0, car.speed.value - other.speed.value);
        const bool suits =
            gap->ahead > too_near && std::abs(there - wished_offset) < furthest_aside && !other.signal;
        offset = suits ? std::optional(there) : std::nullopt;
    };
    for (const sim::Entrant& other : state.entrants) {
        consider(other.car);
    }
    for (const sim::TrafficCar& other : state.traffic.cars) {
        consider(other.car);
    }
    return offset;
}

} // namespace sundrift::ai
