#pragma once

#include <numbers>

// The game works in metres, seconds and radians. Files and the HUD use degrees and km/h.
namespace sundrift {

inline constexpr double pi = std::numbers::pi;

inline constexpr int ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

constexpr double from_degrees(double degrees) {
    return degrees * (pi / 180);
}

constexpr double to_degrees(double radians) {
    return radians * (180 / pi);
}

constexpr double from_kmh(double kmh) {
    return kmh / 3.6;
}

constexpr double to_kmh(double metres_per_second) {
    return metres_per_second * 3.6;
}

} // namespace sundrift
