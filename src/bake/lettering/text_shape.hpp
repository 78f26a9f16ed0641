#pragma once

#include <glm/vec2.hpp>

#include <string_view>
#include <vector>

namespace sundrift::bake {

/// Convex, so that a fan of triangles from its first corner covers it. It may wind either way.
using ConvexPolygon = std::vector<glm::vec2>;

struct TextStyle {
    float weight = 2.15F; ///< the pen's width in grid units; a capital's centre line is 8 tall
    float slant = 0.24F;  ///< how far right a point moves for each unit of height
    float spacing = 1.1F; ///< between letters, in grid units
    float stretch = 1;    ///< widens the letters, but not the pen
};

/// A line of text in capital heights: x right, y up, from the left end of the baseline.
struct TextShape {
    std::vector<ConvexPolygon> pieces; ///< they overlap
    float width = 0;                   ///< along the baseline, to the end of the last letter
    float advance = 0;                 ///< to where a further letter would begin
};

/// Throws `std::invalid_argument` for a letter that the typeface lacks.
TextShape shape_text(std::string_view text, const TextStyle& style = {});

} // namespace sundrift::bake
