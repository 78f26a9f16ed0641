#pragma once

#include "sundrift/audio/soundscape.hpp"

#include <memory>
#include <span>

namespace sundrift::audio {

inline constexpr int sample_rate = 48000;

/// Makes the sound of the car and the cues, and mixes it with the music.
///
/// One thread calls `follow` and another `mix`. They share only atomics: neither locks or allocates.
class Synthesiser {
public:
    Synthesiser();
    ~Synthesiser();
    Synthesiser(const Synthesiser&) = delete;
    Synthesiser& operator=(const Synthesiser&) = delete;

    /// Sets what the sound glides towards, and starts the cues. Values out of range are clamped.
    void follow(const Soundscape& soundscape);

    /// `samples` holds the music, left and right in turn, and is replaced by the whole mix, within -1..1.
    void mix(std::span<float> samples);

    /// Whether the music has become inaudible, so that it can be stopped without a click.
    bool music_faded_out() const;

private:
    struct Mailbox;
    struct Sources;
    std::unique_ptr<Mailbox> mailbox_;
    std::unique_ptr<Sources> sources_;
};

} // namespace sundrift::audio
