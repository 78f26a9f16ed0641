#pragma once

#include "sundrift/render/canvas.hpp"

namespace sundrift::render {

/// One character that is part of a picture, such as a medal's numeral, and so is no part of a screen's
/// lettering. `at` is the middle of its baseline.
inline void draw_emblem(const Canvas& canvas, std::string_view character, Point at, float size,
                        Colour colour) {
    const Glyph& glyph = canvas.art().font.take(character);
    canvas.picture(*glyph.fill, at - Point{glyph.advance() * size / 2, 0}, size, {colour});
}

} // namespace sundrift::render
