#pragma once

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/toml_value.hpp"

#include <cmath>

namespace sundrift::game {

/// The values that a setting may take, and the notches through which a menu turns it.
struct Dial {
    Limits limits;
    double notch = 0;

    /// It stops at either end. The result has no more than three decimals, so that it reads well in a file.
    double turned(double value, int steps) const {
        const double on_a_notch = (std::round(value / notch) + steps) * notch;
        return std::clamp(std::round(on_a_notch * 1000) / 1000, limits.low, limits.high);
    }
    float level(double value) const { return static_cast<float>(ramp(limits.low, limits.high, value)); }
};

namespace dials {
inline constexpr Dial share{{0, 1}, 0.1};
inline constexpr Dial hud_size{{0.7, 1.3}, 0.1};
inline constexpr Dial field_of_view{{0.8, 1.3}, 0.05};
inline constexpr Dial draw_distance{{0.5, 1}, 0.1};
inline constexpr Dial render_scale{{0.5, 1}, 0.1};
inline constexpr Dial game_speed{{0.5, 1}, 0.1};
inline constexpr Dial rivals{{0, 19}, 1};
inline constexpr Dial sensitivity{{0.5, 2}, 0.1};
inline constexpr Dial smoothing{{0, 0.2}, 0.02}; ///< s
inline constexpr Dial dead_zone{{0, 0.4}, 0.02};
inline constexpr Dial motion_range{{10, 60}, 5}; ///< degrees
} // namespace dials

} // namespace sundrift::game
