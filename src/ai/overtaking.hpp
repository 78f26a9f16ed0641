#pragma once

#include "sundrift/ai/driver.hpp"

namespace sundrift::ai {

/// Bends `wish` round the cars ahead and alongside: the nearest offset that passes them all, or failing that
/// a speed that stays behind. It leans towards `previous_offset`, so a driver does not dither.
Intent find_way_through(const sim::RaceSetup& setup, const sim::RaceState& state, std::size_t entrant,
                        const Intent& wish, double previous_offset);

} // namespace sundrift::ai
