#pragma once

#include "sundrift/audio/soundscape.hpp"
#include "sundrift/sim/race.hpp"

namespace sundrift::game {

/// A race, live or replayed, and the one to four entrants whose cars it is heard from.
struct HeardRace {
    const sim::RaceSetup& setup;
    const sim::RaceState& state;
    std::span<const std::size_t> listeners;
};

/// Appends the cues for what happened in one tick.
void add_cues(const HeardRace& race, std::span<const sim::Event> events, std::vector<audio::CueEvent>& cues);

/// Sets the cars and all around them, at a volume in 0..1, and the occasion.
void listen_to(const HeardRace& race, float volume, audio::Soundscape& sound);

/// Adds a standing car that blips its throttle twice and falls quiet, `seconds` after it was chosen. The name
/// of its body must outlive the soundscape.
void rev_in_garage(std::string_view body, double seconds, audio::Soundscape& sound);

} // namespace sundrift::game
