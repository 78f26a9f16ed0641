#pragma once

#include <glm/vec2.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace sundrift::bake {

/// The centre lines of capitals run from 0, on the baseline, up to this. Most are 6 wide.
inline constexpr float glyph_grid_height = 8;

/// A pen's path over the grid. One point makes a dot, and a path that ends where it began is a loop.
using Stroke = std::vector<glm::vec2>;

struct Glyph {
    std::string_view letter; ///< UTF-8
    float width = 0;         ///< of the centre lines, in grid units
    std::vector<Stroke> strokes;
};

/// Every glyph of the game's one typeface.
std::span<const Glyph> glyphs();

} // namespace sundrift::bake
