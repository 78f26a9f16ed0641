#pragma once

#include "sundrift/audio/soundscape.hpp"
#include "sundrift/game/race.hpp"

namespace sundrift::game {

/// Appends the cues for what happened to an entrant in the race's last tick.
void add_cues(const Race& race, std::size_t entrant, std::vector<audio::CueEvent>& cues);

audio::CarSound car_sound(const Race& race, std::size_t entrant);

} // namespace sundrift::game
