#pragma once

#include <cstdint>

namespace sundrift {

/// All that a person or a computer driver can tell a car in one tick. With no input the car accelerates.
struct CarInput {
    static constexpr int full_steer = 127;
    static constexpr int full_pedal = 255;

    std::int8_t steer = 0; ///< -127 is full left
    std::uint8_t lift = 0; ///< how far the throttle is let up
    std::uint8_t brake = 0;
    bool boost = false;
    bool shift = false; ///< each press moves a manual gear lever to its other place
    bool fire = false;  ///< each press launches a rocket, in a pursuit

    /// From steering in -1..1 and pedals in 0..1; anything beyond is clamped.
    static CarInput from(double steering, double lifting = 0, double braking = 0);

    double steering() const { return static_cast<double>(steer) / full_steer; }
    double throttle() const { return 1 - static_cast<double>(lift) / full_pedal; }
    double braking() const { return static_cast<double>(brake) / full_pedal; }

    bool operator==(const CarInput&) const = default;
};

} // namespace sundrift
