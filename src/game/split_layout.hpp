#pragma once

#include "sundrift/core/image.hpp"
#include "sundrift/game/settings.hpp"

namespace sundrift::game {

/// One player's part of a frame. Three players leave the fourth quarter free, and it is `index` 3.
constexpr PixelRect share_of(const PixelRect& frame, std::size_t index, std::size_t players, Split split) {
    const int columns = players > 2 || (players == 2 && split == Split::side_by_side) ? 2 : 1;
    const int rows = players > 2 || (players == 2 && split == Split::stacked) ? 2 : 1;
    const int column = static_cast<int>(index) % columns;
    const int row = static_cast<int>(index) / columns;
    const int left = frame.width * column / columns;
    const int top = frame.height * row / rows;
    return {frame.x + left, frame.y + top, frame.width * (column + 1) / columns - left,
            frame.height * (row + 1) / rows - top};
}

} // namespace sundrift::game
