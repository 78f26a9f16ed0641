#pragma once

#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

// Traffic sets out in packs that leave a lane free. It comes and goes by its distance from the entrants,
// never by what a camera sees.
namespace sundrift::sim {

inline constexpr int largest_pack = 2;

/// The fewest lanes that a car has to choose from, here and a little way on. An island halves them. A fork's
/// two ways have room for all its lanes.
int fewest_lanes(const track::Course& course, const Car& car);

/// Fills the road ahead of the grid.
void seed_traffic(const RaceSetup& setup, RaceState& state);

/// Drops what has been left behind, and sends out more ahead.
void renew_traffic(const RaceSetup& setup, RaceState& state);

} // namespace sundrift::sim
