#pragma once

#include "sundrift/audio/synthesiser.hpp"
#include "sundrift/core/filters.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/units.hpp"

#include <cmath>

// The small parts that every sound is built from. Each is stepped once a sample.
namespace sundrift::audio {

inline constexpr float sample_seconds = 1.0F / sample_rate;
inline constexpr float full_turn = static_cast<float>(2 * pi);

struct Stereo {
    float left = 0;
    float right = 0;

    static Stereo centred(float value) { return {value, value}; }
    Stereo operator+(const Stereo& other) const { return {left + other.left, right + other.right}; }
    Stereo operator*(float gain) const { return {left * gain, right * gain}; }
    Stereo operator*(const Stereo& gains) const { return {left * gains.left, right * gains.right}; }
};

/// Equal power at every place, and 1 for each ear in the middle.
inline Stereo panned(float pan) {
    return {std::sqrt(1 - pan), std::sqrt(1 + pan)};
}

/// What changes slowly, such as revs or a car's place, is worked out only once in this many samples.
inline constexpr int control_samples = 16;
inline constexpr float control_seconds = control_samples * sample_seconds;

/// One step of the first-order filter. It lands on its target in the end, so that 0 is true silence.
inline float glide(FirstOrderFilter& filter, float target, double tau, double dt = control_seconds) {
    constexpr double inaudible = 1e-5; // -100 dB
    if (std::abs(filter.step(target, tau, dt) - target) < inaudible) {
        filter.value = target;
    }
    return static_cast<float>(filter.value);
}

/// A value that follows a dial, such as a pitch that rises with the revs.
struct Sweep {
    float at_rest = 0;
    float at_full = 0;

    float operator()(float dial) const { return lerp(at_rest, at_full, dial); }
};

/// A phase in turns. Pitch can change at any moment without a jump in the wave.
class Phase {
public:
    float step(float hz) {
        turns_ += hz * sample_seconds;
        turns_ -= turns_ >= 1 ? 1 : 0;
        return static_cast<float>(turns_);
    }
    float sine(float hz) { return std::sin(full_turn * step(hz)); }

private:
    double turns_ = 0;
};

/// White noise in -1..1.
class Noise {
public:
    explicit Noise(std::uint64_t seed = 0) : random_(seed) {}
    float step() { return static_cast<float>(random_.between(-1, 1)); }

private:
    Random random_;
};

/// A smooth random curve in -1..1 that takes a new turn `hz` times a second.
class Wander {
public:
    explicit Wander(std::uint64_t seed) : noise_(seed) {}

    float step(float hz) {
        progress_ += hz * sample_seconds;
        if (progress_ >= 1) {
            progress_ -= 1;
            from_ = to_;
            to_ = noise_.step();
        }
        return from_ + (to_ - from_) * progress_ * progress_ * (3 - 2 * progress_);
    }

private:
    Noise noise_;
    float progress_ = 0;
    float from_ = 0;
    float to_ = 0;
};

/// The loudness of things that strike at random and die away, such as pebbles or raindrops.
class Patter {
public:
    explicit Patter(std::uint64_t seed) : random_(seed) {}

    float step(float per_second, float decay_seconds) {
        constexpr float above_denormals = 1e-12F;
        const bool struck = random_.chance(per_second * sample_seconds);
        level_ = struck ? static_cast<float>(random_.unit())
                        : level_ * (1 - sample_seconds / decay_seconds) + above_denormals;
        return level_;
    }

private:
    Random random_;
    float level_ = 0;
};

/// Where a `Resonator` is tuned, and how narrowly.
struct Resonance {
    float hz = 0;
    float q = 0;
};

/// A state-variable filter with trapezoidal integrators, which stays stable while it is swept.
class Resonator {
public:
    /// The band has a gain of 1 at `hz`, and is narrower the higher `q` is. For `hz` up to about 8000.
    float band(float input, float hz, float q) { return step(input, hz, q).band / q; }
    float band(float input, Resonance at) { return band(input, at.hz, at.q); }
    float low(float input, float hz, float q = 0.7F) { return step(input, hz, q).low; }
    float low(float input, Resonance at) { return low(input, at.hz, at.q); }

private:
    struct Outputs {
        float band;
        float low;
    };

    Outputs step(float input, float hz, float q) {
        constexpr float above_denormals = 1e-15F; // a state that decays into them is slow to compute with
        const float angle = full_turn / 2 * hz * sample_seconds;
        const float g = angle + angle * angle * angle / 3; // the tangent, nearly
        const float band = (first_ + g * (input + above_denormals - second_)) / (1 + g * (g + 1 / q));
        const float low = second_ + g * band;
        first_ = 2 * band - first_;
        second_ = 2 * low - second_;
        return {band, low};
    }

    float first_ = 0;
    float second_ = 0;
};

} // namespace sundrift::audio
