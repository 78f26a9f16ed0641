#pragma once

#include "sundrift/game/race.hpp"
#include "sundrift/game/records.hpp"

namespace sundrift::game {

/// For a place in a race, from 1.
int points_for(int place);

struct CupStanding {
    std::string driver; ///< empty for the player
    int points = 0;
    int latest_points = 0; ///< from the latest race
};

/// Best first. Of two with the same points, the one who was ahead in the latest race is ahead.
std::vector<CupStanding> standings_of(const CupRun& run);
/// The player's, from 1.
int place_in(const CupRun& run);

/// Cars that are still racing count as they lie.
FinishingOrder finishing_order(const Race& race);

/// The run once a race of its cup has been entered, in place of any earlier try at that race or a later one.
CupRun with_race(const CupRun* run, const Race& race);

/// The cup's next race, or its first if `run` is null or over.
RaceRequest next_round(const Cup& cup, const CupRun* run);
bool is_over(const CupRun& run, const Cup& cup);

} // namespace sundrift::game
