#pragma once

#include "screen.hpp"

// Which runs go into the records.
namespace sundrift::game {

/// Whether a track is the game's own, and not a player's file of the same name.
bool is_shipped(const track::TrackFile& track, const Content& content);

/// Whether a person drives it, alone, in arcade mode from one of the game's stages.
bool counts_for_scores(const Race& race, const Content& content);
/// Whether it is a trial over its track's usual laps.
bool has_medals(const Race& race);

/// A contest's best times, each list best first.
struct BestTimes {
    std::vector<Best> current;
    std::vector<Best> earlier; ///< from other rules, or another version of the road
};

/// Of the trials on one of the game's tracks.
BestTimes best_times(Shared& shared, const track::TrackFile& track);
BestTimes best_times(Shared& shared, const Case& pursuit);

/// Call as a race ends, so that what it has earned is safe before anything is asked. A high score goes in
/// under the last initials used.
void enter_results(Shared& shared, StagedRace& staged);

} // namespace sundrift::game
