#include "sundrift/core/filters.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace sundrift {

SecondOrderTuning SecondOrderTuning::spring(double hz, double damping, double dt) {
    constexpr double max_f = 0.3;
    constexpr double max_damping = 2;
    const double f = 2 * pi * hz * dt;
    const bool stable = f > 0 && f <= max_f && damping > 0 && damping <= max_damping;
    if (!stable) {
        throw std::invalid_argument(
            fmt::format("a spring of {} Hz with damping {} could diverge", hz, damping));
    }
    return {f, (1 - damping) * (1 + 1 / (1 - f))};
}

} // namespace sundrift
