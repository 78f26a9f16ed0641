#include "sundrift/ai/co_driver.hpp"

#include "road_sense.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/car_physics.hpp"
#include "tactics.hpp"

#include <algorithm>

namespace sundrift::ai {
namespace {

constexpr double helped_margin = 0.5;         // m from the car's flank to the kerb
constexpr double helped_foresight = 0.45;     // s ahead that it brakes for
constexpr track::Spread braking_excess{1, 5}; // m/s too fast, from no brake to all of it

/// The nearest lock to the person's that leads to neither edge.
double steering_within(const track::Course& course, const sim::Car& car, const sim::Handling& handling,
                       const track::Spread& room, double steering) {
    const double push = push_on(course, car, handling);
    const auto towards = [&](double offset) {
        return steering_for(course, car, handling, look_ahead(course, car, car.route, offset), push);
    };
    return std::min(std::max(steering, towards(room.low)), towards(room.high));
}

} // namespace

CarInput CoDriver::help(const Duties& duties, const sim::RaceSetup& setup, const sim::RaceState& state,
                        std::size_t entrant, CarInput input) {
    const sim::Car& car = state.entrants[entrant].car;
    const sim::Handling& handling = setup.entries[entrant].handling;
    const track::Course& course = setup.course;
    if (duties.steers && state.tick > 0) {
        // Which way to take at a fork stays the person's choice: it is the side that they steer to.
        track::Route route = car.route;
        if (input.steer != 0 && course.forks(car.position.road)) {
            route.choose(car.position.leg, track::side_of(input.steering()));
        }
        const track::Spread room = room_for(course, car, route, helped_margin);
        const track::Position soon = course.advance(car.position, car.speed.value * helped_foresight, route);
        const double excess = car.speed.value - speed_for_room(course, soon, car, handling, room);
        input.steer = CarInput::from(steering_within(course, car, handling, room, input.steering())).steer;
        input.brake = std::max(
            input.brake, CarInput::from(0, 0, ramp(braking_excess.low, braking_excess.high, excess)).brake);
    }
    if (duties.drifts && !tap_.under_way() && input.brake == 0 && !car.drift.into &&
        needs_a_drift(course, car, handling, car.route)) {
        tap_.begin();
    }
    if (tap_.under_way()) {
        input.brake = std::max(input.brake, CarInput::from(0, 0, tap_.step()).brake);
    }
    return input;
}

} // namespace sundrift::ai
