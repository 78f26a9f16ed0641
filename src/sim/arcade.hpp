#pragma once

#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

// The rules of arcade mode: a clock that checkpoints extend, and a score.
namespace sundrift::sim {

void start_arcade(const RaceSetup& setup, RaceState& state);

/// Runs the clocks and the scores for the tick just driven, whose events begin at `first_event`.
void step_arcade(const RaceSetup& setup, RaceState& state, Events& events, std::size_t first_event);

} // namespace sundrift::sim
