#pragma once

#include "loop.hpp"

namespace sundrift::bake::music {

/// Plays a loop through a valve amplifier and its speaker. `drive` is 0..1, however loud the loop is.
void overdrive(Loop& loop, double drive);

/// Ducks a loop by `depth`, 0..1, on each of its beats, which leaves room for the kick drum.
void pump(Loop& loop, int beats, double depth);

// Each of the rest gives the effect alone, without the sound that went in.

/// A copy for each ear, drifting slowly in and out of tune.
Loop chorus_of(const Loop& dry);

/// Repeats that cross from side to side and grow duller.
Loop echo_of(Loop dry, double delay_seconds);

/// The springs of a guitar amplifier, which turn each pluck into a train of chirps.
Loop spring_of(Loop dry);

/// A bright hall.
Loop reverb_of(Loop dry);

} // namespace sundrift::bake::music
