#pragma once

#include "sundrift/sim/race_state.hpp"

// Now and then a car of the traffic that has the road to itself changes lane. It signals first, and gives up
// if an entrant is then too close to react. It also signals where the road's own lanes are about to move it
// across.
namespace sundrift::sim {

int ticks_to_next_change(Random& random);

/// Runs for one tick. `member` is one of the state's.
void choose_lane(const track::Course& course, RaceState& state, TrafficCar& member);

} // namespace sundrift::sim
