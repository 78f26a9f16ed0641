#pragma once

#include "signal.hpp"
#include "sundrift/audio/soundscape.hpp"

#include <array>

namespace sundrift::audio {

/// The air and the ground that a car moves through: wind, spray, kerbs, dirt and guard rails. The last three
/// are heard on the side that they are on.
class RoadNoise {
public:
    explicit RoadNoise(std::uint64_t seed);

    Stereo step(const CarSound& car);

private:
    /// Each ear has its own noise, which puts the listener inside the sound.
    struct Ear {
        explicit Ear(std::uint64_t seed) : noise(seed), gusts(seed + 1), pebbles(seed + 2) {}

        Noise noise;
        Wander gusts;
        Patter pebbles;
        Resonator wind;
        Resonator spray;
        Resonator soil;
        Resonator gravel;
    };

    static float air(Ear& ear, const CarSound& car);
    static float dirt(Ear& ear, const CarSound& car);
    float kerb(const CarSound& car);
    float scrape(const CarSound& car);

    Ear left_;
    Ear right_;
    Noise noise_;

    Phase ribs_;
    Resonator wheel_arch_;
    Resonator slap_;

    Wander judder_;
    std::array<Resonator, 3> rail_;
};

} // namespace sundrift::audio
