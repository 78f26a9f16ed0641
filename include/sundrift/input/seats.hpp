#pragma once

#include "sundrift/core/car_input.hpp"

#include <array>
#include <cstddef>

namespace sundrift::input {

inline constexpr std::size_t most_players = 4;

/// A player's place at the game, counted from 0.
using Seat = std::size_t;

/// An empty seat gives no input.
using SeatInputs = std::array<CarInput, most_players>;

} // namespace sundrift::input
