#pragma once

#include "sundrift/sim/car.hpp"

// An arcade model. Steering sets how fast a car crosses the road, a bend pushes it outwards, and with neither
// it lines itself up with the road. People and computer drivers share all of it.
namespace sundrift::sim {

inline constexpr double full_braking = 36; // m/s^2
/// The time constant with which a car's path answers its steering, s.
inline constexpr double steering_lag = 0.07;

/// Advances a car by one tick.
void drive(Car& car, CarInput input, const Handling& handling, const track::Course& course);

/// Moves a car one tick along its yaw, at its speed.
void roll_on(Car& car, const track::Course& course);

/// How fast full lock takes a car across a straight road, m/s.
double crossing_speed(const Handling& handling, double speed);

/// How fast a bend pushes a car to the left, m/s: so it is positive in a right-hand bend.
double outward_push(const Handling& handling, double speed, double curvature);

/// The speed up to which `lock` (a share of full lock) holds a bend; at most the top speed.
double cornering_speed(const Handling& handling, double curvature, double lock);

/// The throttle, in 0..1, at which a speed holds steady on the road.
double cruising_throttle(const Handling& handling, double speed);

} // namespace sundrift::sim
