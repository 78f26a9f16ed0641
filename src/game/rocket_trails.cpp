#include "sundrift/game/rocket_trails.hpp"

#include <algorithm>
#include <utility>

namespace sundrift::game {
namespace {

constexpr int ticks_between_marks = ticks_per_second / 30;
constexpr int marks_in_a_trail = 45;

/// Of the car that is nearest to a place.
double speed_near(const RaceFeed& race, const track::Position& place) {
    const auto away = [&](const sim::Car& car) {
        const std::optional<track::Gap> gap = race.setup.course.gap(place, car.position);
        return gap ? std::hypot(gap->ahead, gap->right) : std::numeric_limits<double>::infinity();
    };
    const sim::Car* nearest = &race.state.entrants.back().car;
    for (const sim::TrafficCar& member : race.state.traffic.cars) {
        nearest = away(member.car) < away(*nearest) ? &member.car : nearest;
    }
    return nearest->speed.value;
}

} // namespace

void RocketTrails::follow(const RaceFeed& race) {
    const sim::RaceState& state = race.state;
    if (std::exchange(tick_, state.tick) >= state.tick) {
        flights_.clear();
        bursts_.clear();
    }
    for (const sim::Rocket& rocket : state.pursuit.rockets) {
        const auto known =
            std::ranges::find(flights_, rocket.id, [](const Flight& flight) { return flight.rocket.id; });
        Flight& flight = known != flights_.end() ? *known : flights_.emplace_back(Flight{rocket});
        flight.before = std::exchange(flight.rocket, rocket).position;
        flight.seen = tick_;
        if (flight.trail.empty() || tick_ - flight.marked >= ticks_between_marks) {
            flight.trail.push_back(flight.before);
            flight.marked = tick_;
        }
        if (flight.trail.size() > marks_in_a_trail) {
            flight.trail.erase(flight.trail.begin());
        }
    }
    std::erase_if(flights_, [this](const Flight& flight) {
        return tick_ - flight.seen > marks_in_a_trail * ticks_between_marks;
    });

    for (const sim::Event& event : race.events) {
        if (event.kind == sim::EventKind::rocket_hit) {
            const sim::Car& car = state.entrants[event.entrant].car;
            track::Position place = race.setup.course.advance(car.position, event.amount, car.route);
            place.offset += event.right;
            bursts_.push_back({place, speed_near(race, place), state.time()});
        }
    }
    std::erase_if(bursts_,
                  [&](const Burst& burst) { return state.time() - burst.began > render::blast_seconds; });
}

void RocketTrails::show(const RaceFeed& race, double share, render::Scene& scene) {
    const track::Course& course = race.setup.course;
    rockets_.clear();
    for (const Flight& flight : flights_) {
        const bool flying = flight.seen == tick_;
        const sim::Rocket& rocket = flight.rocket;
        rockets_.push_back(
            {rocket.guidance,
             render::between(course, scene.route, flight.before, rocket.position, flying ? share : 1),
             rocket.yaw, flying, flight.trail, (tick_ - flight.marked + share) * tick_seconds});
    }
    pickups_.clear();
    for (const sim::Pickup& pickup : race.state.pursuit.pickups) {
        pickups_.push_back({pickup.guidance, pickup.position});
    }
    blasts_.clear();
    for (const Burst& burst : bursts_) {
        const double age = std::max(0.0, scene.time - burst.began);
        blasts_.push_back({course.advance(burst.position, burst.speed * age, scene.route), age});
    }
    scene.rockets = rockets_;
    scene.pickups = pickups_;
    scene.blasts = blasts_;
}

} // namespace sundrift::game
