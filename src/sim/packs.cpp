#include "packs.hpp"

#include "lane_change.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sundrift::sim {

namespace {

constexpr double first_pack_ahead = 45; // m
// All that an entrant reaches in its first ten seconds keeps to the sides.
constexpr double clear_start = 330; // m
constexpr int clear_start_ticks = 12 * ticks_per_second;
constexpr double forget_ahead = 1100; // m
constexpr double forget_behind = 150;
constexpr double narrowing_foresight = 300; // m

constexpr double slowest_cruise = from_kmh(165);
constexpr double fastest_cruise = from_kmh(190);
constexpr ByDifficulty<track::Spread> room_for_a_pack{{95, 150}, {55, 95}, {48, 75}}; // m
constexpr ByDifficulty<double> chance_of_company{0.35, 0.55, 0.7};
constexpr int highway_lanes = 5; // from which every car has company, and packs are closer
constexpr double highway_room = 0.75;
constexpr track::Spread stagger{9, 24}; // m between the cars of a pack

/// Half way round a short circuit is as far off as anything can be, and two bends out of sight.
double spawn_distance(const RaceSetup& setup) {
    const track::Road& road = setup.start_road();
    return road.closed ? std::min(traffic_horizon, road.length / 2 - stagger.high - 1) : traffic_horizon;
}

void add_car(const RaceSetup& setup, Traffic& traffic, TrafficCar member) {
    const Garage& garage = *setup.garage;
    Car& car = member.car;
    // Neighbours do not match: a repeated body gives way to the next, and the paints are stepped through.
    const std::size_t drawn = traffic.random.below(garage.traffic_bodies.size());
    const bool repeats =
        !traffic.cars.empty() && traffic.cars.back().car.livery.body == garage.traffic_bodies[drawn];
    car.livery.body = garage.traffic_bodies[(drawn + (repeats ? 1 : 0)) % garage.traffic_bodies.size()];
    constexpr std::size_t paint_stride = 3;
    const std::size_t paint = paint_stride * traffic.next_id + traffic.random.below(paint_stride - 1);
    car.livery.paint = garage.traffic_paints[paint % garage.traffic_paints.size()];
    car.footprint = garage.body(car.livery.body).footprint;
    car.position.offset =
        setup.course.road(car.position.road).lane_offset(car.position.distance, member.lane);
    member.id = traffic.next_id++;
    member.change_in = ticks_to_next_change(traffic.random);
    traffic.cars.push_back(member);
}

/// Sends out a pack at a place on a route, and gives the room that it takes up.
double add_pack(const RaceSetup& setup, Traffic& traffic, const track::Position& place,
                const track::Route& route) {
    Random& random = traffic.random;
    TrafficCar member{.pack = traffic.next_id, .cruise = random.between(slowest_cruise, fastest_cruise)};
    member.car.route = route;
    member.car.position = place;
    member.car.speed.value = member.cruise;

    const int lanes = setup.course.road(member.car.position.road).lanes_at(member.car.position.distance);
    const auto any_lane = [&](int among) {
        return static_cast<int>(random.below(static_cast<std::size_t>(among)));
    };
    member.lanes = lanes;
    member.lane = any_lane(lanes);
    add_car(setup, traffic, member);
    double length = 0;
    const int fewest = fewest_lanes(setup.course, member.car);
    if (fewest >= highway_lanes ||
        (fewest > largest_pack && random.chance(chance_of_company[setup.difficulty]))) {
        length = random.between(stagger.low, stagger.high);
        member.lane = (member.lane + 1 + any_lane(lanes - 1)) % lanes;
        member.car.position = setup.course.advance(member.car.position, length, route);
        add_car(setup, traffic, member);
    }
    const track::Spread room = room_for_a_pack[setup.difficulty];
    traffic.room = random.between(room.low, room.high) * (fewest >= highway_lanes ? highway_room : 1);
    return length + traffic.room;
}

bool near_an_entrant(const track::Course& course, const RaceState& state, const Car& car) {
    return std::ranges::any_of(state.entrants, [&](const Entrant& entrant) {
        const std::optional<track::Gap> gap = course.gap(entrant.car.position, car.position);
        // A car that took the other way at a fork is still in sight for a while.
        const std::optional<track::Branch>& branch = course.road(entrant.car.position.road).branch;
        return gap ? gap->ahead > -forget_behind && gap->ahead < forget_ahead
                   : branch && branch->twin == car.position.road;
    });
}

bool has_room(const RaceSetup& setup, const RaceState& state, const track::Position& place) {
    const auto near = [&](const Car& car, double range) {
        const std::optional<track::Gap> gap = setup.course.gap(place, car.position);
        return gap && std::abs(gap->ahead) < range;
    };
    const auto crowds = [&](const TrafficCar& member) { return near(member.car, state.traffic.room); };
    const auto would_see = [&](const Entrant& entrant) {
        return near(entrant.car, spawn_distance(setup) - 1);
    };
    return std::ranges::none_of(state.traffic.cars, crowds) &&
           std::ranges::none_of(state.entrants, would_see);
}

} // namespace

int fewest_lanes(const track::Course& course, const Car& car) {
    int fewest = std::numeric_limits<int>::max();
    for (const double ahead : {0.0, narrowing_foresight / 2, narrowing_foresight}) {
        const track::Position place = course.advance(car.position, ahead, car.route);
        const track::Road& road = course.road(place.road);
        if (ahead == 0 || !road.branch) {
            fewest = std::min(fewest, road.lanes_at(place.distance) / (course.at(place).island > 0 ? 2 : 1));
        }
    }
    return fewest;
}

void seed_traffic(const RaceSetup& setup, RaceState& state) {
    state.traffic.random = Random(setup.seed);
    const Car& leader = state.entrants.back().car;

    for (double ahead = first_pack_ahead; ahead < spawn_distance(setup);) {
        ahead += add_pack(setup, state.traffic, setup.course.advance(leader.position, ahead, leader.route),
                          leader.route);
    }
    for (TrafficCar& member : state.traffic.cars) {
        track::Position& position = member.car.position;
        if (setup.course.gap(leader.position, position).value_or(track::Gap{}).ahead < clear_start) {
            member.lane = member.id % 2 == 0 ? 0 : member.lanes - 1;
            member.change_in += clear_start_ticks;
            position.offset = setup.course.road(position.road).lane_offset(position.distance, member.lane);
        }
        member.car.speed.value = 0;
    }
}

void renew_traffic(const RaceSetup& setup, RaceState& state) {
    const track::Course& course = setup.course;
    std::erase_if(state.traffic.cars,
                  [&](const TrafficCar& member) { return !near_an_entrant(course, state, member.car); });
    for (const Entrant& entrant : state.entrants) {
        // Until a fork is passed, both ways need their traffic.
        const track::Position& position = entrant.car.position;
        for (const track::Side side : track::both_sides) {
            track::Route route = entrant.car.route;
            route.choose(position.leg, side);
            const track::Position place = course.advance(position, spawn_distance(setup), route);
            if (has_room(setup, state, place)) {
                add_pack(setup, state.traffic, place, route);
            }
            if (!course.forks(position.road)) {
                break;
            }
        }
    }
}

} // namespace sundrift::sim
