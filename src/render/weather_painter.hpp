#pragma once

#include "slice.hpp"

namespace sundrift::render {

/// Beyond this the haze stands for the weather.
inline constexpr double weather_range = 48;

/// Paints what is falling or blowing over one slice. Each speck belongs to its segment of the road, and where
/// it is depends on nothing but the time.
void paint_weather(const Slice& slice);

} // namespace sundrift::render
