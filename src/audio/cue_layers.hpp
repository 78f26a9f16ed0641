#pragma once

#include "sundrift/audio/soundscape.hpp"

#include <cstddef>
#include <cstdint>
#include <span>

namespace sundrift::audio {

enum class Timbre : std::uint8_t {
    pure,  ///< a sine: a thump, when it is low and falling
    beep,  ///< hollow, like a starting light's
    chime, ///< bright at first and mellow as it fades
    clang, ///< sheet metal
    rush,  ///< a band of noise
};

/// One of the simple sounds that add up to a cue. Times are in seconds.
struct Layer {
    Timbre timbre = Timbre::pure;
    float hz = 0;
    float gain = 0;
    float start = 0;
    float length = 0;
    float glide = 1; ///< the last pitch over the first
    float attack = 0.004F;
};

inline constexpr std::size_t max_layers = 14;

struct CueSound {
    std::span<const Layer> layers;
    float ducking = 0; ///< the share that it takes off the music, at full strength
    float variety = 0; ///< the most that its pitch strays, as a share, so that no two knocks are alike
};

CueSound sound_of(Cue cue);

} // namespace sundrift::audio
