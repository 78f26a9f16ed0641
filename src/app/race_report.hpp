#pragma once

#include "json_output.hpp"
#include "sundrift/game/race.hpp"

namespace sundrift::app {

/// The hash is given apart, because a replay's poses are too coarse to have one.
Json race_json(const game::RaceFeed& race, std::uint64_t state_hash);

inline Json race_json(const game::Race& race) {
    return race_json(race.feed(), sim::state_hash(race.state()));
}

/// The same for a person to read.
void print_race(std::ostream& output, const game::RaceFeed& race, std::uint64_t state_hash);

} // namespace sundrift::app
