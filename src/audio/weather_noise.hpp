#pragma once

#include "signal.hpp"
#include "sundrift/audio/soundscape.hpp"

namespace sundrift::audio {

/// Rain on the car, and a wind that blows whether it moves or not.
class WeatherNoise {
public:
    /// Call once a control step.
    void follow(const WeatherSound& target);
    Stereo step() { return {step(left_), step(right_)}; }

private:
    struct Ear {
        explicit Ear(std::uint64_t seed) : noise(seed), drops(seed + 1), gusts(seed + 2) {}

        Noise noise;
        Patter drops;
        Wander gusts;
        Resonator hiss;
        Resonator bonnet;
        Resonator howl;
    };

    float step(Ear& ear) const;

    FirstOrderFilter rain_;
    FirstOrderFilter gale_;
    WeatherSound weather_;
    Ear left_{50};
    Ear right_{60};
};

} // namespace sundrift::audio
