#pragma once

#include "sundrift/sim/car.hpp"

// An automatic's five gears are heard, but do not change its speed. A manual has two that do: low pulls
// harder but runs out, and high is weak until the car is moving.
namespace sundrift::sim {

/// Moves a manual's lever if `input` is a new press. Call it before the car takes the input as its own.
void work_lever(Car& car, const CarInput& input);

/// How hard the engine pulls, beside an automatic.
double pull_of(const Engine& engine, double pace);

/// The share of top speed that the gear can reach.
double reach_of(const Engine& engine);

/// Steps the gears and the revs. `pace` is the car's share of its top speed.
void turn_engine(Engine& engine, double pace);

/// Blips the throttle of a car that waits on the grid; `time` is negative.
void rev_on_grid(Engine& engine, double time);

} // namespace sundrift::sim
