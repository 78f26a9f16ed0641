#include "lettering/font.hpp"

#include "atlas/painting.hpp"
#include "lettering/composed_glyphs.hpp"
#include "lettering/glyphs.hpp"
#include "lettering/stencil.hpp"

namespace sundrift::bake {
namespace {

constexpr float capital_pixels = 144;
constexpr float outline_growth = 0.096F; // capital heights; just closes the counters of 8 and B
constexpr int margin_pixels = 88;        // holds the slant, an accent and the outline

Picture glyph_picture(PixelSize size, glm::vec2 origin, const Stencil& stencil, float growth) {
    Picture picture(size);
    picture.origin = origin;
    picture.pixels_per_unit = capital_pixels;
    paint_over(picture, [&](int x, int y) {
        return white.with_alpha(stencil.coverage(x, y, growth * capital_pixels));
    });
    return picture;
}

void add_glyph(AtlasWriter& atlas, std::string_view letter, const TextShape& shape) {
    const PixelSize size{static_cast<int>(shape.width * capital_pixels) + 2 * margin_pixels,
                         static_cast<int>(capital_pixels) + 2 * margin_pixels};
    const glm::vec2 origin{margin_pixels, margin_pixels + capital_pixels};
    const Stencil stencil(size, in_pixels(shape.pieces, origin, capital_pixels));

    const EntryDetails details{.advance = shape.advance};
    atlas.add("fill:" + std::string(letter), glyph_picture(size, origin, stencil, 0), details);
    atlas.add("outline:" + std::string(letter), glyph_picture(size, origin, stencil, outline_growth),
              details);
}

} // namespace

AtlasWriter font_atlas() {
    AtlasWriter atlas;
    for (const Glyph& glyph : glyphs()) {
        add_glyph(atlas, glyph.letter, shape_text(glyph.letter));
    }
    for (const ComposedGlyph& glyph : composed_glyphs()) {
        add_glyph(atlas, glyph.letter, glyph.shape);
    }
    return atlas;
}

} // namespace sundrift::bake
