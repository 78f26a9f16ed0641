#pragma once

#include "sundrift/sim/car.hpp"

// The body's motion on its springs follows the car's, and is seen, but does not change it.
namespace sundrift::sim {

/// Steps the suspension over crests, dips, kerbs and bends. `pace` is the car's share of its top speed.
void ride(Car& car, const track::RoadPoint& road, double pace);

/// Throws the body up, and to the right by `right`, as a knock at `closing_speed` would.
void jolt(Car& car, double closing_speed, double right);

/// Drives the body down on to its springs, as a landing at `fall_speed` would.
void thump(Car& car, double fall_speed);

} // namespace sundrift::sim
