#pragma once

#include "loop.hpp"
#include "oscillator.hpp"
#include "score.hpp"

namespace sundrift::bake::music {

/// One part played through the song, dry and centred. Its timing and touch vary a little, the same each time.
Loop perform(const Part& part, const Score& score, const Wavetables& tables);

} // namespace sundrift::bake::music
