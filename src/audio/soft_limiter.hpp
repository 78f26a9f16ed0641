#pragma once

#include "signal.hpp"

#include <algorithm>

namespace sundrift::audio {

/// Leaves a signal below the knee as it is. A louder one is turned down within a millisecond, and what gets
/// through before then is rounded off under the ceiling.
class SoftLimiter {
public:
    static constexpr float knee = 0.7F;
    static constexpr float ceiling = 0.95F;

    Stereo step(const Stereo& input) {
        const float peak = std::max({std::abs(input.left), std::abs(input.right), knee});
        level_ += (peak - level_) * sample_seconds / (peak > level_ ? attack_time : release_time);
        const Stereo lowered = input * (knee / level_);
        return {rounded(lowered.left), rounded(lowered.right)};
    }

private:
    static constexpr float attack_time = 0.0005F; // s
    static constexpr float release_time = 0.12F;  // s

    static float rounded(float value) {
        const float excess = std::abs(value) - knee;
        if (excess <= 0) {
            return value;
        }
        constexpr float room = ceiling - knee;
        return std::copysign(knee + room * std::tanh(excess / room), value);
    }

    float level_ = knee;
};

} // namespace sundrift::audio
