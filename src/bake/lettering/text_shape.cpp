#include "lettering/text_shape.hpp"

#include "lettering/glyphs.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace sundrift::bake {
namespace {

const Glyph& first_glyph_of(std::string_view text) {
    const auto all = glyphs();
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const Glyph& glyph) { return text.starts_with(glyph.letter); });
    if (found == all.end()) {
        throw std::invalid_argument(fmt::format("the typeface has no glyph for the start of \"{}\"", text));
    }
    return *found;
}

glm::vec2 left_of(glm::vec2 direction) {
    return {-direction.y, direction.x};
}

/// The part of a polygon where `dot(point, outward) <= limit`.
ConvexPolygon clipped(const ConvexPolygon& polygon, glm::vec2 outward, float limit) {
    ConvexPolygon kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const glm::vec2 from = polygon[index];
        const glm::vec2 to = polygon[(index + 1) % polygon.size()];
        const float from_beyond = glm::dot(from, outward) - limit;
        const float to_beyond = glm::dot(to, outward) - limit;
        if (from_beyond <= 0) {
            kept.push_back(from);
        }
        if (from_beyond * to_beyond < 0) {
            kept.push_back(from + (to - from) * (from_beyond / (from_beyond - to_beyond)));
        }
    }
    return kept;
}

/// How far the ink runs on past an end, in half pen widths. A diagonal overshoots the baseline or the
/// capital line and is then cut level with it; any other diagonal stops short.
float overshoot(glm::vec2 end, glm::vec2 direction) {
    const bool diagonal = std::abs(direction.x * direction.y) > 0.1F;
    const bool on_a_line = end.y == 0 || end.y == glyph_grid_height;
    if (!diagonal) {
        return 1;
    }
    return on_a_line ? 3.0F : 0.3F;
}

/// One quadrilateral for each straight of the stroke, mitred to its neighbours.
std::vector<ConvexPolygon> ink(const Stroke& stroke, float half_pen) {
    const std::size_t last = stroke.size() - 1;
    const bool loop = last > 1 && stroke.front() == stroke.back();
    const auto heading = [&](std::size_t straight) {
        return last == 0 ? glm::vec2{1, 0} : glm::normalize(stroke[straight + 1] - stroke[straight]);
    };
    const auto mitre = [&](glm::vec2 before, glm::vec2 after) {
        const glm::vec2 across = glm::normalize(left_of(before) + left_of(after));
        return across * (half_pen / glm::dot(across, left_of(before)));
    };

    std::vector<ConvexPolygon> pieces;
    const std::size_t straights = std::max<std::size_t>(last, 1);
    for (std::size_t index = 0; index < straights; ++index) {
        const glm::vec2 along = heading(index);
        const bool starts = index == 0 && !loop;
        const bool ends = index + 1 == straights && !loop;
        glm::vec2 from = stroke[index];
        glm::vec2 to = stroke[std::min(index + 1, last)];
        from -= along * (starts ? half_pen * overshoot(from, along) : 0);
        to += along * (ends ? half_pen * overshoot(to, along) : 0);
        const glm::vec2 from_side = mitre(starts ? along : heading((index + last - 1) % last), along);
        const glm::vec2 to_side = mitre(along, ends ? along : heading((index + 1) % last));
        pieces.push_back({from + from_side, to + to_side, to - to_side, from - from_side});
    }
    return pieces;
}

/// A stroke's ink, cut off half a pen beyond the stroke's top and bottom and the glyph's sides.
std::vector<ConvexPolygon> trimmed_ink(const Stroke& stroke, float glyph_width, float half_pen) {
    glm::vec2 low{0, stroke.front().y};
    glm::vec2 high{glyph_width, stroke.front().y};
    for (const glm::vec2 point : stroke) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    // A mitred point between the two lines, as in M and W, keeps its tip.
    low.y = std::min(low.y, 0.0F);
    high.y = std::max(high.y, glyph_grid_height);

    std::vector<ConvexPolygon> pieces = ink(stroke, half_pen);
    for (ConvexPolygon& piece : pieces) {
        piece = clipped(piece, {-1, 0}, half_pen - low.x);
        piece = clipped(piece, {1, 0}, half_pen + high.x);
        piece = clipped(piece, {0, -1}, half_pen - low.y);
        piece = clipped(piece, {0, 1}, half_pen + high.y);
    }
    return pieces;
}

} // namespace

TextShape shape_text(std::string_view text, const TextStyle& style) {
    const float half_pen = style.weight / 2;
    const float capital_height = glyph_grid_height + style.weight;
    TextShape shape;
    while (!text.empty()) {
        const Glyph& glyph = first_glyph_of(text);
        const float width = glyph.width * style.stretch;
        for (Stroke stroke : glyph.strokes) {
            for (glm::vec2& point : stroke) {
                point.x *= style.stretch;
            }
            for (ConvexPolygon& piece : trimmed_ink(stroke, width, half_pen)) {
                for (glm::vec2& point : piece) {
                    point = (point + half_pen) / capital_height;
                    point.x += shape.advance + point.y * style.slant;
                }
                shape.pieces.push_back(std::move(piece));
            }
        }
        shape.width = shape.advance + (width + style.weight) / capital_height;
        shape.advance = shape.width + style.spacing / capital_height;
        text.remove_prefix(glyph.letter.size());
    }
    return shape;
}

} // namespace sundrift::bake
