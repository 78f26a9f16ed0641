#pragma once

#include "race_flags.hpp"
#include "sundrift/game/race.hpp"

#include <nlohmann/json.hpp>

#include <iosfwd>

namespace sundrift::app {

using Json = nlohmann::ordered_json;

/// Rounds to thousandths, which is as fine as any figure is reported.
double reported(double value);

void print(std::ostream& output, const Json& json);

Json race_json(const game::Race& race);

/// The same for a person to read.
void print_race(std::ostream& output, const game::Race& race);

/// Writes the player's path as CSV, if the flags ask for it.
void write_trace(const RaceFlags& flags, const game::Race& race);

} // namespace sundrift::app
