#include "lane_change.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::sim {
namespace {

constexpr track::Spread seconds_between_changes{2, 9};
constexpr int signalling_ticks = ticks_per_second * 3 / 2;
constexpr int least_lanes = 3;         // so that one is free while the car is across two
constexpr double steady_road = 260;    // m ahead, over which the lanes must stay as they are
constexpr double traffic_room = 36;    // m ahead and behind
constexpr double entrant_room = 15;    // m, and as much again as it gains in the time below
constexpr double entrant_notice = 1.6; // s
constexpr double arrived = 0.5;        // m from the new lane's centre
constexpr double merge_notice = 110;   // m
constexpr double least_merge = 1.2;    // m

bool road_allows(const track::Course& course, const TrafficCar& member) {
    const auto steady = [&](double ahead) {
        const track::Position place = course.advance(member.car.position, ahead, member.car.route);
        const track::Road& road = course.road(place.road);
        return road.lanes_at(place.distance) == member.lanes && course.at(place).island == 0 &&
               road.branch.has_value() == course.road(member.car.position.road).branch.has_value();
    };
    return member.lanes >= least_lanes && steady(0) && steady(steady_road / 2) && steady(steady_road);
}

bool nobody_is_near(const track::Course& course, const RaceState& state, const Car& car, double seconds) {
    const auto within = [&](const Car& other, double room) {
        const std::optional<track::Gap> gap = course.gap(car.position, other.position);
        const double gaining = std::max(0.0, other.speed.value - car.speed.value) * seconds;
        return &other != &car && gap && gap->ahead < room && gap->ahead > -room - gaining;
    };
    return std::ranges::none_of(state.traffic.cars,
                                [&](const TrafficCar& other) { return within(other.car, traffic_room); }) &&
           std::ranges::none_of(state.entrants,
                                [&](const Entrant& other) { return within(other.car, entrant_room); });
}

int lane_towards(const TrafficCar& member, track::Side side) {
    return member.lane + static_cast<int>(sign_of(side));
}

/// The lane that a car would have at another place, where there may be more or fewer.
int nearest_lane(const track::Course& course, const TrafficCar& member, const track::Position& place) {
    const int lanes = course.road(place.road).lanes_at(place.distance);
    const double across = (place.offset / course.at(place).half_width + 1) / 2;
    return lanes == member.lanes ? member.lane : std::clamp(static_cast<int>(across * lanes), 0, lanes - 1);
}

/// The way that keeping to its lane will take a car across the road now or in the next seconds, if that is
/// far.
std::optional<track::Side> merge_ahead(const track::Course& course, const TrafficCar& member) {
    for (const double ahead : {0.0, merge_notice}) {
        const track::Position place = course.advance(member.car.position, ahead, member.car.route);
        const double lane =
            course.road(place.road).lane_offset(place.distance, nearest_lane(course, member, place));
        if (std::abs(lane - place.offset) > least_merge) {
            return track::side_of(lane - place.offset);
        }
    }
    return std::nullopt;
}

void consider_lane_change(const track::Course& course, RaceState& state, TrafficCar& member) {
    const Car& car = member.car;
    member.change_in = std::max(-1, member.change_in - 1);
    if (member.change_in > 0) {
        return;
    }
    const auto rest = [&] {
        member.changing.reset();
        member.change_in = ticks_to_next_change(state.traffic.random);
    };
    if (member.change_in < 0) { // on its way across
        const double lane = course.road(car.position.road).lane_offset(car.position.distance, member.lane);
        if (std::abs(lane - car.position.offset) < arrived) {
            rest();
        }
    } else if (!road_allows(course, member) || !nobody_is_near(course, state, car, entrant_notice)) {
        rest();
    } else if (member.changing) {
        member.lane = lane_towards(member, *member.changing);
    } else {
        const track::Side side = state.traffic.random.chance(0.5) ? track::Side::left : track::Side::right;
        const int lane = lane_towards(member, side);
        member.changing = lane >= 0 && lane < member.lanes ? side : opposite(side);
        member.change_in = signalling_ticks;
    }
}

} // namespace

int ticks_to_next_change(Random& random) {
    return static_cast<int>(random.between(seconds_between_changes.low, seconds_between_changes.high) *
                            ticks_per_second);
}

void choose_lane(const track::Course& course, RaceState& state, TrafficCar& member) {
    const track::Position& position = member.car.position;
    if (const int lanes = course.road(position.road).lanes_at(position.distance); lanes != member.lanes) {
        member.lane = nearest_lane(course, member, position);
        member.lanes = lanes;
        member.changing.reset();
    }
    consider_lane_change(course, state, member);
    member.car.signal = member.changing ? member.changing : merge_ahead(course, member);
}

} // namespace sundrift::sim
