#pragma once

#include "sundrift/audio/engine_book.hpp"
#include "sundrift/audio/soundscape.hpp"

#include <memory>
#include <span>

namespace sundrift::audio {

inline constexpr int sample_rate = 48000;

/// Makes the sound of the cars, the weather and the cues, and mixes it with the music.
///
/// One thread calls `follow`, one `mix`, and one may tend the music's gate. They share only atomics and what
/// those guard: none of them locks or allocates.
class Synthesiser {
public:
    explicit Synthesiser(const EngineBook& engines);
    ~Synthesiser();
    Synthesiser(const Synthesiser&) = delete;
    Synthesiser& operator=(const Synthesiser&) = delete;

    /// Sets what the sound glides towards, and starts the cues. Values out of range are clamped, and cars
    /// beyond the limits are left out.
    void follow(const Soundscape& soundscape);

    /// `samples` holds the music, left and right in turn, and is replaced by the whole mix, within -1..1.
    void mix(std::span<float> samples);

    /// Lets this share of the music through; none at first. It opens quickly enough to keep a first beat, and
    /// closes in a short fade.
    void open_music_gate(float share);
    /// Whether the gate is shut, so that the music can be stopped without a click.
    bool music_faded_out() const;

private:
    struct Mailbox;
    struct Desk;
    EngineBook book_;
    std::unique_ptr<Mailbox> mailbox_;
    std::unique_ptr<Desk> desk_;
};

} // namespace sundrift::audio
