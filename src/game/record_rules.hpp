#pragma once

#include "screen.hpp"

// Which runs go into the records.
namespace sundrift::game {

/// Whether a track is the game's own, and not a player's file of the same name.
bool is_shipped(const track::TrackFile& track, const Content& content);

/// Whether a person drives it, alone, in arcade mode from one of the game's stages.
bool counts_for_records(const Race& race, const Content& content);

/// Enters a race that is over under the last initials used, so that it is safe before any are asked for.
/// Empty unless it counts, reached a checkpoint or a goal, and is good enough for its table.
std::optional<HighScore> enter_run(Shared& shared, const Race& race);

} // namespace sundrift::game
