#pragma once

#include "sundrift/core/random.hpp"
#include "sundrift/track/theme.hpp"

namespace sundrift::track {

constexpr double draw(Random& random, const Spread& spread) {
    return random.between(spread.low, spread.high);
}

} // namespace sundrift::track
