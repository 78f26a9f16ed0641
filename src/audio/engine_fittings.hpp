#pragma once

#include "signal.hpp"
#include "sundrift/audio/engine_book.hpp"
#include "sundrift/audio/soundscape.hpp"

namespace sundrift::audio {

/// What is heard of an engine besides its note: a turbocharger, a supercharger, pops in the exhaust, and the
/// roar of the boost.
class EngineFittings {
public:
    explicit EngineFittings(std::uint64_t seed) : noise_(seed), pops_(seed + 1), flame_(seed + 2) {}

    /// Call once a control step.
    void follow(const CarSound& car);
    float step(const EngineSpec& spec, const CarSound& car);

private:
    float turbo(const CarSound& car);
    float whine(const EngineSpec& spec, const CarSound& car);
    float crackle(float amount);
    float roar(float boost);

    FirstOrderFilter pressure_filter_;
    float pressure_ = 0; ///< of the gas, which lags behind the throttle
    float lift_ = 0;     ///< how much of it has nowhere to go

    Noise noise_;
    Phase whistle_;
    Phase flutter_;
    Resonator sigh_;
    Phase rotors_;
    Patter pops_;
    Resonator tailpipe_;
    Wander flame_;
    Resonator rumble_;
    Resonator jet_;
};

} // namespace sundrift::audio
