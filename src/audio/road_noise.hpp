#pragma once

#include "signal.hpp"
#include "sundrift/audio/soundscape.hpp"

#include <array>

namespace sundrift::audio {

/// All that a moving car sounds of besides its engine: wind, tyres, kerbs, dirt and guard rails.
class RoadNoise {
public:
    Stereo step(const CarSound& car);

private:
    /// Each ear has its own noise, which puts the listener inside the sound.
    struct Ear {
        explicit Ear(std::uint64_t seed) : noise(seed), gusts(seed + 1) {}

        Noise noise;
        Wander gusts;
        Resonator wind;
        Resonator soil;
        Resonator gravel;
        float pebble = 0; ///< what is left of the last stone's click
    };

    static float wind(Ear& ear, float speed);
    static float dirt(Ear& ear, float amount, float speed);
    float squeal(float skid);
    float kerb(float amount, float speed);
    float scrape(float amount, float speed);

    Ear left_{10};
    Ear right_{20};
    Noise noise_{30};

    Wander slip_{31};
    Wander chatter_{32};
    Phase front_tyres_;
    Phase rear_tyres_;
    Resonator scrub_;

    Phase ribs_;
    Resonator wheel_arch_;
    Resonator slap_;

    Wander judder_{33};
    std::array<Resonator, 3> rail_;
};

} // namespace sundrift::audio
