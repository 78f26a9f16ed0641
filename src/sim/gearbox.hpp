#pragma once

#include "sundrift/sim/car.hpp"

// Gears and revs follow a car's speed, and are heard, but do not change it.
namespace sundrift::sim {

/// Steps the automatic gearbox and the revs. `pace` is the car's share of its top speed.
void turn_engine(Engine& engine, double pace);

/// Blips the throttle of a car that waits on the grid; `time` is negative.
void rev_on_grid(Engine& engine, double time);

} // namespace sundrift::sim
