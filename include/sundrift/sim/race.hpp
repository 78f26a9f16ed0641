#pragma once

#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

#include <span>

namespace sundrift::sim {

/// The grid, as the countdown begins.
RaceState start_race(const RaceSetup& setup);

/// Advances the race by one tick, with one input for each entrant, and appends what happened to `events`.
/// The result depends on the arguments alone.
void step(const RaceSetup& setup, RaceState& state, std::span<const CarInput> inputs, Events& events);

/// Whether every player has finished or run out of time.
bool players_done(const RaceSetup& setup, const RaceState& state);

bool everyone_done(const RaceState& state);

} // namespace sundrift::sim
