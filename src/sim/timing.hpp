#pragma once

#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

namespace sundrift::sim {

/// Ends an entrant's race at a time, with `finished` or `time_up`, unless it has ended already.
void end_race(RaceState& state, std::size_t entrant, Status status, double time, Events& events);

/// Times an entrant through any gate that it crossed in the tick just driven. Gates are taken in order and
/// span every offset, so each pays once, however the car crosses it.
void pass_gates(const RaceSetup& setup, RaceState& state, std::size_t entrant, Events& events);

/// Gives each entrant its place: finishers by their time, and then the rest by gates passed and the distance
/// to the next.
void rank(const track::Course& course, RaceState& state);

} // namespace sundrift::sim
