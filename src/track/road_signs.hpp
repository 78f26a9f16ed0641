#pragma once

#include "sundrift/track/road.hpp"

#include <array>
#include <string_view>

namespace sundrift::track {

/// The props that every theme must have.
namespace sign_props {
inline constexpr Sided<std::string_view> chevron{"chevron-left", "chevron-right"};
inline constexpr Sided<std::string_view> warning{"bend-left", "bend-right"};
inline constexpr std::string_view start = "gantry-start";
inline constexpr std::string_view checkpoint = "gantry-checkpoint";
inline constexpr std::string_view goal = "gantry-goal";
inline constexpr std::array all{chevron.left, chevron.right, warning.left, warning.right,
                                start,        checkpoint,    goal};
} // namespace sign_props

/// Puts chevrons round the outside of bends, and on the noses of islands, and a warning well before each hard
/// bend.
void sign_bends(Road& road);

void raise_start_gantry(Road& road);

/// Puts a gantry over each of the road's checkpoints that is not in a tunnel, and over its goal.
void raise_gantries(Road& road);

} // namespace sundrift::track
