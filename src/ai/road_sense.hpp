#pragma once

#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

// What any driver can tell from the road and its own car.
namespace sundrift::ai {

/// The time constant of the first-order filter on a driver's hands, s.
inline constexpr double steering_tau = 0.04;

/// The point to steer for. `offset` is from the centre of the road that the car is on.
track::Position look_ahead(const track::Course& course, const sim::Car& car, const track::Route& route,
                           double offset);

/// The offsets that keep a car's flank `margin` inside the road: the whole of it, but only its own side of an
/// island, or as a fork draws near.
track::Spread room_for(const track::Course& course, const sim::Car& car, const track::Route& route,
                       double margin);

/// The curvature at a place divided by the grip there: a wet bend is as hard as a tighter dry one.
double bend_at(const track::Course& course, const track::Position& place, const sim::Handling& handling);

/// The line counts on room to be pushed across. As that runs out, this is the speed that stops the slide in
/// the bend at `place`.
double speed_for_room(const track::Course& course, const track::Position& place, const sim::Car& car,
                      const sim::Handling& handling, const track::Spread& room);

/// How fast the bend that a car is in pushes it to the left.
double push_on(const track::Course& course, const sim::Car& car, const sim::Handling& handling);

/// Relative-position steering: the lock that turns the car towards `target`, in a bend that pushes by `push`.
double steering_for(const track::Course& course, const sim::Car& car, const sim::Handling& handling,
                    const track::Position& target, double push);

} // namespace sundrift::ai
