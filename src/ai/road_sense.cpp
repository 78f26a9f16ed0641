#include "road_sense.hpp"

#include "sundrift/ai/driving_line.hpp"
#include "sundrift/core/guidance.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/car_physics.hpp"

#include <algorithm>

namespace sundrift::ai {
namespace {

constexpr double look_ahead_base = 7; // m
constexpr double look_ahead_seconds = 0.27;
constexpr double max_turn_rate = 2.5; // rad/s

constexpr double island_margin = 0.35;            // m
constexpr track::Spread fork_approach{150, 340};  // m before the nose, over which a driver takes its side
constexpr track::Spread island_approach{50, 200}; // m ahead at which an island binds it, and it chooses
constexpr double nose_clearance = 3;              // m from the fork's centre

} // namespace

track::Position look_ahead(const track::Course& course, const sim::Car& car, const track::Route& route,
                           double offset) {
    track::Position position = car.position;
    position.offset = offset;
    return course.advance(position, look_ahead_base + look_ahead_seconds * car.speed.value, route);
}

track::Spread room_for(const track::Course& course, const sim::Car& car, const track::Route& route,
                       double margin) {
    const track::Position& position = car.position;
    const double edge = course.at(position).half_width - car.footprint.width / 2 - margin;
    const auto ahead = [&](double distance) { return course.at(course.advance(position, distance, route)); };
    const track::RoadPoint far = ahead(island_approach.high);
    const double near_island = std::max(course.at(position).island, ahead(island_approach.low).island);
    if (const double island = std::max(near_island, far.island); island > 0) {
        const double inner = std::min(edge, island + car.footprint.width / 2 + island_margin);
        // While there is still time to cross, it takes the inside of the bend.
        const bool can_choose = near_island <= 0 && far.curvature != 0;
        const bool right = (can_choose ? far.curvature : position.offset) >= 0;
        return right ? track::Spread{inner, edge} : track::Spread{-edge, -inner};
    }
    if (!course.forks(position.road)) {
        return {-edge, edge};
    }
    const double to_nose = course.road(position.road).length - position.distance;
    const double inner =
        lerp(-edge, std::min(edge, nose_clearance), ramp(fork_approach.high, fork_approach.low, to_nose));
    return route.choice(position.leg) == track::Side::right ? track::Spread{inner, edge}
                                                            : track::Spread{-edge, -inner};
}

double bend_at(const track::Course& course, const track::Position& place, const sim::Handling& handling) {
    return course.at(place).curvature / sim::grip_on(course.road(place.road), place.distance, handling);
}

double speed_for_room(const track::Course& course, const track::Position& place, const sim::Car& car,
                      const sim::Handling& handling, const track::Spread& room) {
    constexpr double lock_at_the_edge = 0.88;
    constexpr double lock_per_metre = 0.1;
    const double bend = bend_at(course, place, handling);
    const double outside = bend > 0 ? car.position.offset - room.low : room.high - car.position.offset;
    const double lock = lock_at_the_edge + lock_per_metre * std::max(-1.0, outside);
    return std::max(sim::cornering_speed(handling, bend, lock), bend_speed(handling, bend, lock));
}

double push_on(const track::Course& course, const sim::Car& car, const sim::Handling& handling) {
    const double bend = course.at(car.position).curvature / sim::grip_of(car, handling, course);
    return sim::outward_push(handling, car.speed.value, bend);
}

double steering_for(const track::Course& course, const sim::Car& car, const sim::Handling& handling,
                    const track::Position& target, double push) {
    const double speed = car.speed.value;
    const double crossing = sim::crossing_speed(handling, speed);
    const track::RoadPoint road = course.at(car.position);
    const Frame vehicle{course.world(car.position), road.heading + car.yaw.value};
    const std::optional<double> turn_rate =
        relative_turn_rate(vehicle, course.world_seen_from(car.position, target), speed, max_turn_rate);
    if (!turn_rate || crossing == 0) {
        return 0;
    }
    // Following the road takes care of part of the turn; yaw has to supply the rest.
    const double yaw_rate = *turn_rate - speed * road.curvature / (1 - road.curvature * car.position.offset);
    const double yaw = car.yaw.value + yaw_rate * (sim::steering_lag + steering_tau);
    return std::clamp((yaw * speed + push) / crossing, -1.0, 1.0);
}

} // namespace sundrift::ai
