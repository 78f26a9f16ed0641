#pragma once

#include "sundrift/core/units.hpp"

namespace sundrift {

/// Closes on its input without overshoot, covering about 63% of a step in `tau` seconds.
struct FirstOrderFilter {
    double value = 0;

    constexpr double step(double input, double tau, double dt = tick_seconds) {
        value += (input - value) * dt / (tau + dt);
        return value;
    }
};

/// The coefficients of a second-order filter.
struct SecondOrderTuning {
    double f = 0;
    double feedback = 0;

    /// A spring that rings at `hz`. Damping 0.3 overshoots by 38%, 0.7 by 5% and 1 not at all.
    /// Throws `std::invalid_argument` where the filter could diverge: it needs 0 < damping <= 2 and
    /// 0 < 2 pi hz dt <= 0.3.
    static SecondOrderTuning spring(double hz, double damping, double dt = tick_seconds);
};

/// Follows its input like a mass on a damped spring.
struct SecondOrderFilter {
    double lead = 0; ///< the first stage, which runs ahead of `value` by its rate of change
    double value = 0;

    static constexpr SecondOrderFilter at_rest(double value) { return {value, value}; }

    constexpr double step(double input, const SecondOrderTuning& tuning) {
        lead += tuning.f * (input - lead + tuning.feedback * (lead - value));
        value += tuning.f * (lead - value);
        return value;
    }
};

} // namespace sundrift
