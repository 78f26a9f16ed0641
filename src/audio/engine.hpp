#pragma once

#include "signal.hpp"
#include "sundrift/audio/engine_book.hpp"

#include <array>

namespace sundrift::audio {

/// One four-stroke cycle of an engine, coasting and pulling. Each is a sum of harmonics that stay far below
/// half the sample rate even beyond the red line, so it cannot alias.
class EngineTone {
public:
    explicit EngineTone(EngineSpec spec);

    const EngineSpec& spec() const { return spec_; }
    /// `turns` is the place in the cycle, in 0..1.
    float at(float turns, float load) const;

private:
    static constexpr std::size_t cycle_samples = 2048;
    using Cycle = std::array<float, cycle_samples + 1>; // the last sample repeats the first

    Cycle make_cycle(float rolloff) const;

    EngineSpec spec_;
    Cycle coasting_;
    Cycle pulling_;
};

/// A running engine: its cycle, played through the fixed resonances of an exhaust.
class Engine {
public:
    explicit Engine(std::uint64_t seed);

    /// `pitch` multiplies every frequency, as the Doppler effect does.
    float step(const EngineTone& tone, float revs, float load, float pitch = 1);

private:
    Phase crank_;
    Wander speed_wander_;
    Wander force_wander_;
    Noise breath_;
    Resonator intake_;
    Resonator boom_;
    Resonator rasp_;
    Resonator silencer_;
};

} // namespace sundrift::audio
