#pragma once

#include "sundrift/sim/car.hpp"

// An arcade model. Steering sets how fast a car crosses the road, a bend pushes it outwards, and with neither
// it lines itself up with the road. People and computer drivers share all of it.
namespace sundrift::sim {

inline constexpr double full_braking = 36; // m/s^2
/// The time constant with which a car's path answers its steering, s.
inline constexpr double steering_lag = 0.07;

/// A tap of the brake starts a drift if it is no longer than this, with at least this lock and this share of
/// top speed.
inline constexpr int longest_tap_ticks = ticks_per_second / 5;
inline constexpr double least_drift_lock = 0.55;
inline constexpr double least_drift_pace = 0.45;

/// Advances a car by one tick.
void drive(Car& car, CarInput input, const Handling& handling, const track::Course& course);

/// Moves a car one tick along its yaw, at its speed.
void roll_on(Car& car, const track::Course& course);

/// How fast full lock takes a car across a straight road, m/s.
double crossing_speed(const Handling& handling, double speed);

/// How well tyres hold at a distance along a road: 1 in the dry, and a little less on rain, snow or sand.
double grip_on(const track::Road& road, double distance, const Handling& handling);

/// A car's grip where it is, with what its drift adds in a bend that goes the drift's way.
double grip_of(const Car& car, const Handling& handling, const track::Course& course);

/// How fast a bend pushes a car to the left, m/s: so it is positive in a right-hand bend. `bend` is its
/// curvature divided by the grip.
double outward_push(const Handling& handling, double speed, double bend);

/// The speed up to which `lock` (a share of full lock) holds that bend. It may be above the top speed.
double cornering_speed(const Handling& handling, double bend, double lock);

/// How far boost and slipstream have raised a car's top speed: 1 with neither.
double surge_of(const Car& car, const Handling& handling);

/// Whether a manual would pull harder in its other gear.
bool in_wrong_gear(const Car& car, const Handling& handling);

/// The throttle, in 0..1, at which a speed holds steady on the road.
double cruising_throttle(const Handling& handling, double speed);

} // namespace sundrift::sim
