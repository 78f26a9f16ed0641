#pragma once

#include "engine.hpp"
#include "sundrift/audio/soundscape.hpp"

#include <array>
#include <span>

namespace sundrift::audio {

/// What the way from another car to the listener does to its sound.
struct Passage {
    float gain = 0;
    float pan = 0;
    float pitch = 1;   ///< the Doppler effect
    float clarity = 1; ///< 0..1; a car is duller far off, and behind
};

Passage passage_of(const PassingCar& car);

/// Another car, ready for the sound thread.
struct Passer {
    PassingCar car;
    Passage passage;
    const EngineTone* engine = nullptr;
};

/// Sounds the cars around the listeners. Each keeps its voice for as long as it is near, and fades as it
/// leaves.
class PassingCars {
public:
    struct Output {
        Stereo whole;
        float in_tunnel = 0;
    };

    /// Gives the voices their cars, which must stay in place until the next call.
    void assign(std::span<const Passer> passers);
    /// Call once a control step.
    void follow();
    Output step();

private:
    struct Voice {
        Voice() : Voice(0) {}
        explicit Voice(std::uint64_t seed) : engine(seed), noise(seed + 3) {}

        const Passer* target = nullptr;   ///< null while it fades out
        const EngineTone* tone = nullptr; ///< null while it is free
        std::uint32_t id = 0;
        FirstOrderFilter gain;
        FirstOrderFilter pan;
        FirstOrderFilter pitch;
        FirstOrderFilter clarity;
        FirstOrderFilter revs;
        FirstOrderFilter load;
        Stereo ears;
        float tyre_roar = 0;
        float tunnel = 0;

        Engine engine;
        Noise noise;
        Resonator tyres;
        Resonator air;
    };

    void take_on(const Passer& passer);

    std::array<Voice, max_passing_cars + 4> voices_; ///< with some for those that are fading
    std::uint64_t arrivals_ = 0;
};

} // namespace sundrift::audio
