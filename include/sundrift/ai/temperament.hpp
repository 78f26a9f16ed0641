#pragma once

#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

#include <cstdint>

namespace sundrift::ai {

/// How one driver goes about one race. As it stands, it is a driver at its very best.
struct Temperament {
    double pace = 1;   ///< the share of the line's speed that it aims for
    double nerve = 1;  ///< 0..1
    double lapses = 0; ///< mistakes a minute
    double habit = 0;  ///< how far right of the line it likes to be, m
    double greed = 1;  ///< the share of a slipstream's or a boost's extra speed that it dares to use
    double zeal = 1;   ///< the share of the time in which it goes after slipstreams
};

/// That of the rival in entry `entrant`: its character, at this difficulty, in the form that the seed gives
/// it.
Temperament rival_temperament(const sim::RaceSetup& setup, std::size_t entrant);

enum class Lapse : std::uint8_t {
    none,
    runs_wide, ///< misses the line, and leaves the inside open
    hesitates, ///< lifts for no good reason
    overcooks, ///< goes into a bend too fast
};

/// The mistake that a driver is making at a tick. It follows from the seed, never from how the race is going.
Lapse lapse_at(const sim::RaceSetup& setup, std::size_t entrant, const Temperament& temperament, int tick);

/// Whether a driver is in one of its spells of using slipstreams.
bool on_the_attack(const sim::RaceSetup& setup, std::size_t entrant, const Temperament& temperament,
                   int tick);

/// The most that catch-up adds to a rival's pace, or takes from it.
inline constexpr double most_catch_up = 0.02;

/// What catch-up adds to a rival's pace: it eases off when far ahead of every player, and tries harder when
/// far behind them all. It still has only the car that the players have.
double catch_up(const sim::RaceSetup& setup, const sim::RaceState& state, std::size_t entrant);

} // namespace sundrift::ai
