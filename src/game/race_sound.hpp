#pragma once

#include "sundrift/audio/soundscape.hpp"
#include "sundrift/game/race.hpp"

namespace sundrift::game {

/// Appends the cues for what happened to the player in the race's last tick.
void add_cues(const Race& race, std::vector<audio::CueEvent>& cues);

audio::CarSound car_sound(const Race& race);

} // namespace sundrift::game
