#pragma once

#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

namespace sundrift::sim {

/// Times an entrant through any gate that it crossed in the tick just driven. Gates are taken in order and
/// span every offset, so each pays once, however the car crosses it.
void pass_gates(const RaceSetup& setup, RaceState& state, std::size_t entrant, Events& events);

/// Gives each entrant its place: finishers by their time, and then the rest by gates passed and the distance
/// to the next.
void rank(const track::Course& course, RaceState& state);

} // namespace sundrift::sim
