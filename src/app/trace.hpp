#pragma once

#include "race_flags.hpp"
#include "sundrift/game/race.hpp"

namespace sundrift::app {

/// Writes the player's path as CSV, if the flags ask for it.
void write_trace(const RaceFlags& flags, const game::Race& race);

} // namespace sundrift::app
