#pragma once

#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

// The rules of a pursuit: rams and rockets wear the quarry down, until the clock or the road runs out.
namespace sundrift::sim {

void start_pursuit(const RaceSetup& setup, RaceState& state);

/// Fires the hunter's next rocket, if it has one.
void fire_rocket(RaceState& state, Events& events);

/// Runs the pursuit for the tick just driven, whose events begin at `first_event`.
void step_pursuit(const RaceSetup& setup, RaceState& state, Events& events, std::size_t first_event);

} // namespace sundrift::sim
