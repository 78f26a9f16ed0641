#pragma once

#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_state.hpp"

namespace sundrift::sim {

/// Parts all that ran into each other in this tick: cars, solid scenery and the barriers. Knocks deaden
/// rather than bounce, and turn a car aside so that it is never left stuck.
void collide(const track::Course& course, RaceState& state, Events& events);

} // namespace sundrift::sim
