#pragma once

#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

// Traffic travels in packs that leave a lane free and keep apart, so there is always a way through. It comes
// and goes by its distance from the entrants, never by what a camera sees.
namespace sundrift::sim {

/// Fills the road ahead of the grid.
void seed_traffic(const RaceSetup& setup, RaceState& state);

/// Drives the traffic for one tick, drops what is left behind and sends out more ahead.
void step_traffic(const RaceSetup& setup, RaceState& state);

} // namespace sundrift::sim
