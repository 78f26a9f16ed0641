#pragma once

#include "band.hpp"
#include "sundrift/core/random.hpp"

#include <complex>
#include <span>
#include <vector>

namespace sundrift::bake::music {

/// One cycle of a sine, and of a saw wave cut off after each number of harmonics.
class Wavetables {
public:
    Wavetables();

    double sine(double turns) const { return read(saws_.front(), turns); }
    /// The harmonics of a saw that are audible at `hz`. Nothing is left above them to alias.
    std::span<const float> saw(double hz) const;

    static double read(std::span<const float> cycle, double turns);

private:
    std::vector<std::vector<float>> saws_;
};

/// The raw wave of one layer of one note.
class Oscillator {
public:
    /// The pitch of a string or of metal is fixed at `hz`. Other waves may bend a little above it.
    Oscillator(const Layer& layer, double hz, const Wavetables& tables, Random random);

    double step(double hz, double fm_depth);

private:
    struct Partial {
        std::complex<float> phasor;
        std::complex<float> turn;
    };

    void pluck(double hz);
    void strike(double hz);
    double step_string();
    double step_metal();

    Wave wave_;
    double fm_ratio_;
    double deepest_fm_;
    const Wavetables* tables_;
    std::span<const float> saw_;
    Random random_;
    double turns_ = 0;

    std::vector<double> string_; ///< the wave on its way along the string and back
    std::size_t place_ = 0;
    double tuning_ = 0;
    double last_arrived_ = 0;
    double last_damped_ = 0;
    double last_tuned_ = 0;

    std::vector<Partial> partials_;
};

} // namespace sundrift::bake::music
