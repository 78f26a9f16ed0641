#pragma once

#include "sundrift/sim/car.hpp"

// A tap of the brake while steering hard throws the tail out. The car then holds a far tighter bend for a
// little of its speed, until the driver straightens up.
namespace sundrift::sim {

/// Begins, holds or ends the drift, by the input that the car has just been given. `pace` is its share of top
/// speed.
void step_drift(Car& car, double pace);

/// How much of a drift's work a car is doing, in 0..1. Sliding about on a straight is none.
double drift_effort(const Car& car, double curvature);

} // namespace sundrift::sim
