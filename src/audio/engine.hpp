#pragma once

#include "signal.hpp"

#include <array>

namespace sundrift::audio {

/// A six-cylinder engine. One four-stroke cycle is kept as a sum of harmonics, all far below half the sample
/// rate even at the red line, so it cannot alias. It is played through the fixed resonances of an exhaust.
class Engine {
public:
    Engine();

    /// How often a cylinder fires, which is the note that is heard.
    static float firing_hz(float revs);

    float step(float revs, float load);

private:
    static constexpr std::size_t cycle_samples = 4096;
    using Cycle = std::array<float, cycle_samples + 1>; // the last sample repeats the first

    static Cycle make_cycle(float rolloff, float unevenness);
    static float read(const Cycle& cycle, float turns);

    Cycle coasting_;
    Cycle pulling_;
    Phase crank_;
    Wander speed_wander_{1};
    Wander force_wander_{2};
    Noise breath_{3};
    Resonator intake_;
    Resonator boom_;
    Resonator rasp_;
    Resonator silencer_;
};

} // namespace sundrift::audio
