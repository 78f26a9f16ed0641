#pragma once

#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_state.hpp"

// The clock of arcade mode and of a pursuit.
namespace sundrift::sim {

/// With its clock at zero a car only rolls to a halt, though a checkpoint on the way still saves it.
CarInput limit_by_clock(const Standing& standing, CarInput input);

/// Runs an entrant's clock for one tick, if it has one and is still racing.
void run_clock(RaceState& state, std::size_t entrant, Events& events);

} // namespace sundrift::sim
