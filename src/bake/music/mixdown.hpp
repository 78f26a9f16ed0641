#pragma once

#include "loop.hpp"
#include "oscillator.hpp"
#include "score.hpp"

namespace sundrift::bake::music {

inline constexpr double song_lufs = -16;
inline constexpr double song_ceiling = -2.5; ///< dB; encoding adds to the peaks, and they must stay under -1
inline constexpr std::size_t song_bytes = 3'000'000; ///< at most, once encoded

/// A part at its place and level in the mix, before the effects that the parts share.
Loop stem_of(const Part& part, const Score& score, const Wavetables& tables);

/// The finished song.
Loop mix_down(const Score& score);

} // namespace sundrift::bake::music
