#pragma once

#include "sundrift/core/units.hpp"

#include <cstdint>

namespace sundrift::render {

enum class SpeedUnit : std::uint8_t { kmh, mph };

constexpr double speed_in(SpeedUnit unit, double metres_per_second) {
    constexpr double km_in_a_mile = 1.609344;
    return to_kmh(metres_per_second) / (unit == SpeedUnit::mph ? km_in_a_mile : 1);
}

} // namespace sundrift::render
