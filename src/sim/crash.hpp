#pragma once

#include "sundrift/sim/car.hpp"

// A hard hit takes the wheel out of the driver's hands. The car spins or tumbles on along the road, and is
// back on the asphalt, rolling and pointing the right way, when it answers again.
namespace sundrift::sim {

Severity severity_against_car(double closing_speed);
Severity severity_against_scenery(double speed);

/// Sets a car spinning or tumbling.
void begin_crash(Car& car, Severity severity, track::Side thrown);

/// Sets the speed and slide of a car whose crash is under way, for one tick.
void step_crash(Car& car, const track::RoadPoint& road);

} // namespace sundrift::sim
