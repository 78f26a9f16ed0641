#pragma once

#include "skill.hpp"

// How the two sides of a pursuit drive.
namespace sundrift::ai {

bool is_quarry(const sim::RaceSetup& setup, std::size_t entrant);

/// The quarry's share of the hunter's best speed. It has the faster car, but it is careless with its lead: it
/// bolts only when it has been hit or is being passed, and dawdles once it is out of sight.
double fleeing_pace(const sim::RaceSetup& setup, const sim::RaceState& state);
/// Likewise for the hunter, who waits for a quarry that it has passed.
double hunting_pace(const sim::RaceState& state);

/// Where to be instead of at `on_line`: the hunter goes for the quarry or for a rocket, and the quarry
/// weaves.
double pursuit_offset(const sim::RaceSetup& setup, const sim::RaceState& state, std::size_t entrant,
                      const Skill& skill, double on_line);

/// Whether a rocket fired now would have the quarry in range, with no traffic in the way.
bool has_a_shot(const sim::RaceSetup& setup, const sim::RaceState& state);

} // namespace sundrift::ai
