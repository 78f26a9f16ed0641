#include "traffic.hpp"

#include "lane_change.hpp"
#include "packs.hpp"
#include "sundrift/sim/car_physics.hpp"
#include "suspension.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::sim {
namespace {

constexpr double bend_comfort = 14;     // m/s^2
constexpr double pack_spacing = 42;     // m kept clear behind the pack in front
constexpr double dropping_back = 8;     // m/s
constexpr double side_room = 0.5;       // m; nearer than this, a car counts as in the same lane
constexpr double following_spacing = 5; // m kept clear behind the tail of any car in the same lane
constexpr double closing_rate = 0.7;    // m/s of extra speed for each metre of room to spare
constexpr double speed_up_tau = 2;      // s
constexpr double slow_down_tau = 0.4;
constexpr double lane_keeping = 0.035; // radians of yaw for each metre off the lane's centre
constexpr double max_lane_yaw = 0.06;  // radians

/// The speed at which `car` keeps `spacing` behind `other`.
double speed_behind(const Car& other, double ahead, double spacing) {
    return std::max(0.0, other.speed.value + (ahead - spacing) * closing_rate);
}

double safe_speed(const track::Course& course, const RaceState& state, const TrafficCar& member) {
    const Car& car = member.car;
    const double curvature = std::abs(course.at(car.position).curvature);
    double speed =
        curvature > 0 ? std::min(member.cruise, std::sqrt(bend_comfort / curvature)) : member.cruise;
    const auto give_room = [&](const Car& other, bool single_file) {
        const std::optional<track::Gap> gap = course.gap(car.position, other.position);
        if (!gap || gap->ahead <= 0) {
            return;
        }
        if (single_file) {
            // Out of its lane there is no danger, so it drops back gently.
            speed = std::min(speed, std::max(other.speed.value - dropping_back,
                                             speed_behind(other, gap->ahead, pack_spacing)));
        }
        if (std::abs(gap->right) < (car.footprint.width + other.footprint.width) / 2 + side_room) {
            speed = std::min(
                speed, speed_behind(other, gap->ahead - (car.footprint.length + other.footprint.length) / 2,
                                    following_spacing));
        }
    };
    // A pack breaks up before a road that is too narrow for it.
    const int lanes = fewest_lanes(course, car);
    for (const TrafficCar& other : state.traffic.cars) {
        give_room(other.car, other.pack != member.pack || lanes <= largest_pack ||
                                 std::max(member.lane, other.lane) >= lanes);
    }
    for (const Entrant& entrant : state.entrants) {
        give_room(entrant.car, false);
    }
    return speed;
}

void drive_in_lane(const track::Course& course, TrafficCar& member, double speed) {
    constexpr double lamp_threshold = 1; // m/s too fast
    Car& car = member.car;

    car.input = CarInput::from(0, 0, car.speed.value > speed + lamp_threshold ? 1 : 0);
    car.speed.step(speed, speed > car.speed.value ? speed_up_tau : slow_down_tau);
    const double lane = course.road(car.position.road).lane_offset(car.position.distance, member.lane);
    car.yaw.step(std::clamp((lane - car.position.offset) * lane_keeping, -max_lane_yaw, max_lane_yaw),
                 steering_lag);
    roll_on(car, course);
    ride(car, course.at(car.position), 0);
}

} // namespace

void drive_traffic(const track::Course& course, RaceState& state) {
    for (TrafficCar& member : state.traffic.cars) {
        choose_lane(course, state, member);
        drive_in_lane(course, member, safe_speed(course, state, member));
    }
}

} // namespace sundrift::sim
