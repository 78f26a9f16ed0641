#pragma once

#include "race_flags.hpp"
#include "sundrift/game/race.hpp"

namespace sundrift::app {

/// Writes the first player's path as CSV, and the replay, if the flags ask for them.
void write_outputs(const RaceFlags& flags, const game::Race& race);

} // namespace sundrift::app
