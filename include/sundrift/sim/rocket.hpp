#pragma once

#include "sundrift/sim/car.hpp"
#include "sundrift/sim/pursuit_state.hpp"

// Three kinds of rocket, one for each guidance law. The surer a kind is to hit, the less it hurts.
namespace sundrift::sim {

inline constexpr int rocket_life_ticks = 3 * ticks_per_second;

/// It leaves the car's nose aslant, towards the middle of the road.
Rocket launch_rocket(const Car& car, Guidance guidance);

/// Turns a rocket by its law and flies it on for one tick. `target` is the gap to what it hunts. Gives how
/// far it moved.
track::Gap fly_rocket(Rocket& rocket, const std::optional<track::Gap>& target, const track::Course& course,
                      const track::Route& route);

/// In firm rams.
double rocket_damage(Guidance guidance);

} // namespace sundrift::sim
