#pragma once

#include "signal.hpp"
#include "sundrift/audio/soundscape.hpp"

namespace sundrift::audio {

/// Tells a driver how much grip is left. Tyres first scrub, then sing on a note that rises to the limit, and
/// beyond it sag and judder. In a drift they howl, lower and steady.
class Tyres {
public:
    explicit Tyres(std::uint64_t seed) : noise_(seed), slip_(seed + 1), chatter_(seed + 2) {}

    float step(const CarSound& car);

private:
    Noise noise_;
    Wander slip_;
    Wander chatter_;
    Phase front_;
    Phase rear_;
    Phase judder_;
    Resonator scrub_;
};

} // namespace sundrift::audio
