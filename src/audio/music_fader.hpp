#pragma once

#include "signal.hpp"

namespace sundrift::audio {

/// Sets how loud the music is from one sample to the next.
class MusicFader {
public:
    /// Each is in 0..1.
    struct Settings {
        float gate = 0; ///< see `Synthesiser::open_music_gate`
        float level = 0;
        float ducking = 0;
    };

    Stereo step(const Stereo& music, const Settings& settings);
    bool shut() const { return gate_ <= 0; }

private:
    float restraint(const Stereo& music);

    float gate_ = 0;
    FirstOrderFilter level_;
    FirstOrderFilter ducking_;
    FirstOrderFilter power_;
    FirstOrderFilter held_power_;
};

} // namespace sundrift::audio
