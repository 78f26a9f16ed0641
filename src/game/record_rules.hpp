#pragma once

#include "screen.hpp"

// Which runs go into the records.
namespace sundrift::game {

/// Whether a track is the game's own, and not a player's file of the same name.
bool is_shipped(const track::TrackFile& track, const Content& content);

/// Whether a person drives it, alone, in arcade mode from one of the game's stages.
bool counts_for_scores(const Race& race, const Content& content);
/// Whether it is a trial over the usual laps of one of the game's tracks.
bool has_medals(const Race& race, const Content& content);

/// Call as a race ends, so that what it has earned is safe before anything is asked. A high score goes in
/// under the last initials used.
void enter_results(Shared& shared, StagedRace& staged);

} // namespace sundrift::game
