#pragma once

#include "json_output.hpp"
#include "sundrift/game/race.hpp"

namespace sundrift::app {

Json race_json(const game::Race& race);

/// The same for a person to read.
void print_race(std::ostream& output, const game::Race& race);

} // namespace sundrift::app
