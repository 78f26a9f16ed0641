#pragma once

#include "sundrift/audio/synthesiser.hpp"
#include "sundrift/core/units.hpp"
#include "support/folders.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace sundrift::audio {

using Samples = std::vector<float>; // left and right in turn

inline constexpr int cue_count = static_cast<int>(Cue::menu_back) + 1;

inline const EngineBook& engines() {
    static const EngineBook book = read_engines(test::assets_folder());
    return book;
}

/// A synthesiser with the game's engines, and its music's gate open.
struct Listener {
    Listener() { synthesiser.open_music_gate(1); }

    /// The mix over "music" that is a constant level.
    Samples hear(const Soundscape& soundscape, double seconds, float music = 0) {
        Samples samples(2 * static_cast<std::size_t>(seconds * sample_rate), music);
        synthesiser.follow(soundscape);
        synthesiser.mix(samples);
        return samples;
    }

    Synthesiser synthesiser{engines()};
};

/// Once every filter has settled.
inline Samples steady(const Soundscape& soundscape, float music = 0) {
    Listener listener;
    listener.hear(soundscape, 0.5, music);
    return listener.hear(soundscape, 0.25, music);
}

inline Samples steady(const CarSound& car) {
    return steady(Soundscape{.cars = {car}});
}

/// What one mix has that another lacks.
inline Samples beyond(Samples mix, const Samples& other) {
    std::ranges::transform(mix, other, mix.begin(), std::minus{});
    return mix;
}

inline float peak(const Samples& samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

inline double rms(const Samples& samples, std::size_t channel = 0) {
    double sum = 0;
    for (std::size_t i = channel; i < samples.size(); i += 2) {
        sum += samples[i] * samples[i];
    }
    return std::sqrt(2 * sum / static_cast<double>(samples.size()));
}

/// The change from sample to sample, which stresses high frequencies and clicks.
inline Samples slope(const Samples& samples) {
    Samples changes(samples.size() - 2);
    for (std::size_t i = 0; i < changes.size(); ++i) {
        changes[i] = samples[i + 2] - samples[i];
    }
    return changes;
}

/// The amplitude of one frequency in the left channel (Goertzel's method, under a Hann window).
inline double level_at(const Samples& samples, double hz) {
    const double coefficient = 2 * std::cos(2 * pi * hz / sample_rate);
    const auto count = static_cast<double>(samples.size());
    double last = 0;
    double before = 0;
    for (std::size_t i = 0; i < samples.size(); i += 2) {
        const double window = 1 - std::cos(2 * pi * static_cast<double>(i) / count);
        before = std::exchange(last, samples[i] * window + coefficient * last - before);
    }
    return 4 * std::sqrt(last * last + before * before - coefficient * last * before) / count;
}

inline double loudest_hz(const Samples& samples, int lowest = 40, int highest = 420, int step = 2) {
    std::pair<double, double> loudest;
    for (int hz = lowest; hz < highest; hz += step) {
        loudest = std::max(loudest, {level_at(samples, hz), hz});
    }
    return loudest.second;
}

} // namespace sundrift::audio
