#pragma once

#include "sundrift/track/theme.hpp"

#include <cmath>
#include <cstddef>

// What a track file asks of its road, and so what all that make one keep to.
namespace sundrift::track {

inline constexpr Spread road_widths{8, 30}; ///< m
inline constexpr int least_lanes = 2;
inline constexpr int most_lanes = 6;
inline constexpr double least_lane_width = 3;    ///< m
inline constexpr std::size_t least_points = 3;   ///< of a circuit
inline constexpr double least_gate_spacing = 50; ///< m, from each other and from the road's ends

/// What is drawn or fitted is rounded, so that its file reads well.
inline double to_tenths(double value) {
    return std::round(value * 10) / 10;
}

} // namespace sundrift::track
