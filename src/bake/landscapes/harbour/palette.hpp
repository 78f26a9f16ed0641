#pragma once

#include "scenery/parts.hpp"

// The paints of a northern port.
namespace sundrift::bake::harbour {

inline constexpr Rgb signal_red = hex(0xe83424);
inline constexpr Rgb buoy_orange = hex(0xff7c1c);
inline constexpr Rgb ochre = hex(0xffbc28);
inline constexpr Rgb bottle_green = hex(0x14784c);
inline constexpr Rgb verdigris = hex(0x48c4a8);
inline constexpr Rgb marine_blue = hex(0x1c60c0);
inline constexpr Rgb tar = hex(0x242c40);
inline constexpr Rgb granite = hex(0x9ca0ac);

inline constexpr Material whitewash{.colour = chalk, .emission = 0.4F};

} // namespace sundrift::bake::harbour
