#include "sundrift/core/car_input.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift {

CarInput CarInput::from(double steering, double lifting, double braking) {
    const auto pedal = [](double travel) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(travel, 0.0, 1.0) * full_pedal));
    };
    return {static_cast<std::int8_t>(std::lround(std::clamp(steering, -1.0, 1.0) * full_steer)),
            pedal(lifting), pedal(braking)};
}

} // namespace sundrift
