#pragma once

#include "loop.hpp"

#include <algorithm>
#include <cstdint>

namespace sundrift::bake::music {

enum class Pass : std::uint8_t { all, low, band, high };

/// A stereo state-variable filter of 12 dB an octave, which may be retuned while it runs.
class Filter {
public:
    static constexpr double flat_q = 0.707;

    explicit Filter(Pass pass, double hz, double q = flat_q) : pass_(pass), damping_(1 / q) { tune(hz); }

    void tune(double hz) {
        g_ = std::tan(pi * std::min(hz / sample_rate, 0.45));
        scale_ = 1 / (1 + g_ * (g_ + damping_));
    }

    Stereo operator()(const Stereo& input) { return {step(left_, input.left), step(right_, input.right)}; }

private:
    struct State {
        double first = 0;
        double second = 0;
    };

    float step(State& state, float input) const {
        constexpr double above_denormals = 1e-18; // a state that decays into them is slow to compute with
        const double band = (state.first + g_ * (input + above_denormals - state.second)) * scale_;
        const double low = state.second + g_ * band;
        state = {2 * band - state.first + above_denormals, 2 * low - state.second};
        switch (pass_) {
        case Pass::low:
            return static_cast<float>(low);
        case Pass::band:
            return static_cast<float>(band * damping_);
        case Pass::high:
            return static_cast<float>(input - band * damping_ - low);
        case Pass::all:
            break;
        }
        return input;
    }

    Pass pass_;
    double damping_;
    double g_ = 0;
    double scale_ = 0;
    State left_;
    State right_;
};

} // namespace sundrift::bake::music
