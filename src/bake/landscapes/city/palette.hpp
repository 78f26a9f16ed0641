#pragma once

#include "mesh/material.hpp"

#include <array>

// The lights of a city at night.
namespace sundrift::bake::city {

inline constexpr Rgb magenta = hex(0xff30a8);
inline constexpr Rgb cyan = hex(0x20d8ff);
inline constexpr Rgb amber = hex(0xffa830);
inline constexpr Rgb violet = hex(0xa050ff);
inline constexpr Rgb mint = hex(0x30ffb0);
inline constexpr std::array neon_colours{magenta, cyan, amber, violet, mint};

inline constexpr Rgb lamplight = hex(0xffd490);
inline constexpr Rgb midnight = hex(0x140c30);

inline constexpr Material night_steel{.colour = hex(0x6058a0), .gloss = 0.4F, .emission = 0.3F};

} // namespace sundrift::bake::city
