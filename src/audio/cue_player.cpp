#include "cue_player.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>

namespace sundrift::audio {
namespace {

constexpr int max_of_one_cue = 3;
constexpr float same_moment = 0.01F;    // s
constexpr float same_place = 0.3F;      // of pan
constexpr float ducking_share = 0.6F;   // of a cue's length; its tail needs no room
constexpr float give_way_time = 0.015F; // s
constexpr float beep_release = 0.6F;    // the share of a beep's length over which it dies away
constexpr float clang_ratio = 1.47F;    // of the modulator to the carrier: no harmonic, as in sheet metal
constexpr float rush_q = 0.9F;
constexpr float even_rush_hz = 14000; // at which a rush needs no evening out

} // namespace

void CuePlayer::start(const CueEvent& event) {
    if (!make_way_for(event)) {
        return;
    }
    const auto voice = std::ranges::find_if(voices_, [](const Voice& each) { return each.layers.empty(); });
    if (voice == voices_.end()) {
        return;
    }
    const CueSound sound = sound_of(event.cue);
    *voice = {.cue = event.cue,
              .layers = sound.layers,
              .gain = panned(event.pan),
              .pan = event.pan,
              .strength = event.strength,
              .pitch = 1 + sound.variety * noise_.step(),
              .ducking = sound.ducking * event.strength};
    for (const Layer& layer : voice->layers) {
        voice->length = std::max(voice->length, layer.start + layer.length);
    }
}

Stereo CuePlayer::step() {
    Stereo sum;
    for (Voice& voice : voices_) {
        if (!voice.layers.empty()) {
            sum = sum + voice.gain * step_voice(voice);
        }
    }
    return sum;
}

float CuePlayer::ducking() const {
    float deepest = 0;
    for (const Voice& voice : voices_) {
        if (!voice.layers.empty() && voice.seconds < ducking_share * voice.length) {
            deepest = std::max(deepest, voice.ducking);
        }
    }
    return deepest;
}

/// False if a voice already stands for the event.
bool CuePlayer::make_way_for(const CueEvent& event) {
    Voice* oldest = nullptr;
    int sounding = 0;
    for (Voice& voice : voices_) {
        if (voice.layers.empty() || voice.giving_way || voice.cue != event.cue) {
            continue;
        }
        if (voice.seconds < same_moment && voice.strength >= event.strength &&
            std::abs(voice.pan - event.pan) < same_place) {
            return false;
        }
        ++sounding;
        if (oldest == nullptr || voice.seconds > oldest->seconds) {
            oldest = &voice;
        }
    }
    if (sounding >= max_of_one_cue) {
        oldest->giving_way = true;
    }
    return true;
}

float CuePlayer::step_voice(Voice& voice) {
    float sum = 0;
    for (std::size_t i = 0; i < voice.layers.size(); ++i) {
        sum +=
            step_layer(voice.layers[i], voice.states[i], voice.seconds - voice.layers[i].start, voice.pitch);
    }
    voice.seconds += sample_seconds;
    if (voice.giving_way) {
        voice.fade = approach(voice.fade, 0.0F, sample_seconds / give_way_time);
    }
    if (voice.seconds >= voice.length || voice.fade <= 0) {
        voice.layers = {};
    }
    return sum * voice.strength * voice.fade;
}

float CuePlayer::step_layer(const Layer& layer, LayerState& state, float seconds, float pitch) {
    if (seconds <= 0 || seconds >= layer.length) {
        return 0;
    }
    const float left = 1 - seconds / layer.length;
    const float dying = left * left * left;
    const float hz = layer.hz * pitch * lerp(layer.glide, 1.0F, left * left);
    const float level = layer.gain * smooth_ramp(0.0F, layer.attack, seconds);
    const auto modulated = [&state, hz](float ratio, float depth) {
        return std::sin(full_turn * state.carrier.step(hz) + depth * state.modulator.sine(hz * ratio));
    };
    switch (layer.timbre) {
    case Timbre::pure:
        return level * dying * state.carrier.sine(hz);
    case Timbre::beep:
        return level * smooth_ramp(0.0F, beep_release, left) * modulated(2, 0.7F);
    case Timbre::chime:
        return level * dying * modulated(2, 1.5F * dying);
    case Timbre::clang:
        return level * dying * modulated(clang_ratio, 1 + 5 * left);
    case Timbre::rush:
        // A band holds more of the noise the higher it is; the root evens that out.
        return level * dying * state.filter.band(noise_.step(), hz, rush_q) * std::sqrt(even_rush_hz / hz);
    }
    return 0;
}

} // namespace sundrift::audio
