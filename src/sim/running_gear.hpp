#pragma once

#include "sundrift/sim/car.hpp"

// Parts that follow a car's motion, and are seen and heard, but do not change it.
// `pace` is the car's share of its top speed.
namespace sundrift::sim {

/// Steps the suspension over crests, dips, kerbs and bends.
void ride(Car& car, const track::RoadPoint& road, double pace);

/// Throws the body up, and to the right by `right`, as a knock at `closing_speed` would.
void jolt(Suspension& suspension, double closing_speed, double right);

/// Steps the automatic gearbox and the revs.
void turn_engine(Engine& engine, double pace);

/// Blips the throttle of a car that waits on the grid; `time` is negative.
void rev_on_grid(Engine& engine, double time);

} // namespace sundrift::sim
