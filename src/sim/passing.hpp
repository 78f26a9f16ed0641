#pragma once

#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_state.hpp"

namespace sundrift::sim {

/// Settles what an entrant gets from the cars around it in this tick: slipstream, overtakes and near misses.
void step_passing(const track::Course& course, RaceState& state, std::size_t entrant, Events& events);

} // namespace sundrift::sim
