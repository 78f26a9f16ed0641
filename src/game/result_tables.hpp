#pragma once

#include "splits.hpp"
#include "sundrift/game/race.hpp"
#include "sundrift/render/panels.hpp"

namespace sundrift::game {

/// The places if there were rivals; otherwise how the run went, and what made up its score.
std::vector<render::TableRow> result_rows(const Phrasebook& words, const Race& race);

/// The last few.
std::vector<render::TableRow> split_rows(const Phrasebook& words, const Splits& splits);

/// The verdict on a lone player, or who did best of several.
std::string outcome(const Phrasebook& words, const Race& race);

/// The name of the stage or circuit that the player reached last.
const std::string& stage_reached(const Race& race);

} // namespace sundrift::game
