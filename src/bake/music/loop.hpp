#pragma once

#include "sundrift/core/units.hpp"

#include <cmath>
#include <cstddef>
#include <vector>

namespace sundrift::bake::music {

inline constexpr int sample_rate = 48000;
inline constexpr double full_turn = 2 * pi;

struct Stereo {
    float left = 0;
    float right = 0;

    Stereo operator+(const Stereo& other) const { return {left + other.left, right + other.right}; }
    Stereo operator-(const Stereo& other) const { return {left - other.left, right - other.right}; }
    Stereo operator*(double gain) const {
        return {static_cast<float>(left * gain), static_cast<float>(right * gain)};
    }
    Stereo& operator+=(const Stereo& other) { return *this = *this + other; }
};

/// Sound whose end runs on into its start. Notes and echoes that pass the end wrap round, so there is no
/// seam.
using Loop = std::vector<Stereo>;

constexpr std::size_t samples_in(double seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}

inline double from_decibels(double decibels) {
    return std::pow(10, decibels / 20);
}

/// The gains that place a sound between -1 (left) and 1, at equal power.
inline Stereo panned(double pan) {
    return {static_cast<float>(std::sqrt(1 - pan)), static_cast<float>(std::sqrt(1 + pan))};
}

/// Passes a loop through an effect that has a memory of up to `memory_seconds`. The effect first hears the
/// end of the loop, so it starts as it would on the second time round.
void pass_through(Loop& loop, double memory_seconds, auto&& effect) {
    for (std::size_t before = samples_in(memory_seconds); before > 0; --before) {
        effect(loop[loop.size() - 1 - (before - 1) % loop.size()]);
    }
    for (Stereo& sample : loop) {
        sample = effect(sample);
    }
}

} // namespace sundrift::bake::music
