#pragma once

#include "sundrift/sim/race_state.hpp"

namespace sundrift::sim {

/// Drives the traffic for one tick. Packs keep apart, so there is always a way through.
void drive_traffic(const track::Course& course, RaceState& state);

} // namespace sundrift::sim
