#pragma once

#include "sundrift/sim/car.hpp"

// Drifts, slipstream and near misses charge the boost. Once it is lit it burns until it is spent, or until
// the driver brakes in earnest or crashes.
namespace sundrift::sim {

/// `effort` is that of the car's drift.
void step_boost(Car& car, const Handling& handling, double effort);

void reward_near_miss(Boost& boost);

} // namespace sundrift::sim
