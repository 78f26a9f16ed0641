#pragma once

#include "cue_layers.hpp"
#include "signal.hpp"

#include <array>

namespace sundrift::audio {

/// Sounds cues on a fixed number of voices. No voice is ever cut off: one that must give way fades.
class CuePlayer {
public:
    /// A cue that is already sounding several times takes over from its oldest voice. One that began a moment
    /// ago in the same place is not doubled, so a pile-up leaves room for a checkpoint.
    void start(const CueEvent& event);

    Stereo step();

    /// The share of the music that should give way to what is sounding now.
    float ducking() const;

private:
    struct LayerState {
        Phase carrier;
        Phase modulator;
        Resonator filter;
    };

    struct Voice {
        Cue cue{};
        std::span<const Layer> layers; ///< empty while the voice is free
        std::array<LayerState, max_layers> states;
        Stereo gain;
        float pan = 0;
        float strength = 0;
        float pitch = 1;
        float ducking = 0;
        float seconds = 0;
        float length = 0;
        float fade = 1;
        bool giving_way = false;
    };

    bool make_way_for(const CueEvent& event);
    float step_voice(Voice& voice);
    float step_layer(const Layer& layer, LayerState& state, float seconds, float pitch);

    std::array<Voice, 24> voices_;
    Noise noise_{40};
};

} // namespace sundrift::audio
