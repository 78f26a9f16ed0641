#pragma once

#include "loop.hpp"

// Each gives the effect alone, without the sound that went in.
namespace sundrift::bake::music {

/// A copy for each ear, drifting slowly in and out of tune.
Loop chorus_of(const Loop& dry);

/// Repeats that cross from side to side and grow duller.
Loop echo_of(Loop dry, double delay_seconds);

/// A bright hall.
Loop reverb_of(Loop dry);

} // namespace sundrift::bake::music
