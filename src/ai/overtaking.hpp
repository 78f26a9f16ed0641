#pragma once

#include "skill.hpp"

namespace sundrift::ai {

/// Bends `wish` round the cars ahead and alongside: the nearest offset in `room` that passes them all, or
/// failing that a speed that stays behind. It leans towards `previous_offset`, so a driver does not dither.
Intent find_way_through(const sim::RaceSetup& setup, const sim::RaceState& state, std::size_t entrant,
                        const Skill& skill, const Intent& wish, const track::Spread& room,
                        double previous_offset);

} // namespace sundrift::ai
