#pragma once

#include "sundrift/input/events.hpp"

#include <algorithm>

namespace sundrift::input {

/// How hard a pad's two motors run, each in 0..1.
struct Rumble {
    double heavy = 0;
    double light = 0;

    constexpr Rumble operator*(double share) const { return {heavy * share, light * share}; }
    bool operator==(const Rumble&) const = default;
};

struct PadRumble {
    PadId pad{};
    Rumble rumble;
};

constexpr Rumble stronger(const Rumble& first, const Rumble& second) {
    return {std::max(first.heavy, second.heavy), std::max(first.light, second.light)};
}

} // namespace sundrift::input
