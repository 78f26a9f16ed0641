#include "lettering/composed_glyphs.hpp"

// Shapes are built upright, in capital heights, and slanted last.
namespace sundrift::bake {
namespace {

using Pieces = std::vector<ConvexPolygon>;

constexpr float pen = 0.21F;
constexpr float gap = 0.108F;      // between letters
constexpr float mark_foot = 1.09F; // where an accent begins
constexpr float mark_top = 1.31F;

TextShape upright(std::string_view text, float weight = TextStyle{}.weight) {
    return shape_text(text, {.weight = weight, .slant = 0});
}

Pieces moved(Pieces pieces, glm::vec2 scale, glm::vec2 shift) {
    for (ConvexPolygon& piece : pieces) {
        for (glm::vec2& point : piece) {
            point = point * scale + shift;
        }
    }
    return pieces;
}

Pieces joined(Pieces first, const Pieces& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

ConvexPolygon bar(glm::vec2 low, glm::vec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

/// A stroke with level ends, from the middle of one to the middle of the other.
ConvexPolygon slash(glm::vec2 foot, glm::vec2 top, float width) {
    const glm::vec2 half{width / 2, 0};
    return {foot - half, foot + half, top + half, top - half};
}

TextShape glyph_of(Pieces pieces, float width) {
    return {std::move(pieces), width, width + gap};
}

/// An accent, drawn about x = 0, and the letters that wear it, each after its plain form.
struct Accent {
    Pieces mark;
    std::string_view pairs;
};

std::vector<Accent> accents() {
    const Pieces acute{slash({-0.04F, mark_foot}, {0.13F, mark_top}, 0.25F)};
    const Pieces circumflex{slash({-0.17F, mark_foot}, {0, mark_top}, pen),
                            slash({0.17F, mark_foot}, {0, mark_top}, pen)};
    const Pieces tilde{{{-0.3F, 1.08F}, {-0.11F, 1.16F}, {-0.11F, 1.31F}, {-0.3F, 1.23F}},
                       {{-0.11F, 1.16F}, {0.11F, 1.08F}, {0.11F, 1.23F}, {-0.11F, 1.31F}},
                       {{0.11F, 1.08F}, {0.3F, 1.16F}, {0.3F, 1.31F}, {0.11F, 1.23F}}};
    const Pieces diaeresis{bar({-0.26F, mark_foot}, {-0.06F, 1.28F}),
                           bar({0.06F, mark_foot}, {0.26F, 1.28F})};
    const Pieces cedilla{bar({-0.04F, -0.16F}, {0.13F, 0.05F}), bar({-0.17F, -0.27F}, {0.13F, -0.13F})};
    return {
        {acute, "AÁEÉIÍOÓUÚYÝ"},
        {moved(acute, {-1, 1}, {-0.02F, 0}), "AÀEÈIÌOÒUÙ"},
        {circumflex, "AÂEÊIÎOÔUÛ"},
        {tilde, "AÃNÑOÕ"},
        {diaeresis, "AÄEËIÏOÖUÜ"},
        {moved(upright("O", 3).pieces, {0.38F, 0.29F}, {-0.155F, 1.05F}), "AÅ"},
        {cedilla, "CÇ"},
        {{slash({-0.27F, -0.1F}, {0.27F, 1.1F}, 0.15F)}, "OØ"},
    };
}

/// Upside down, and dropped a little below the line.
TextShape inverted(std::string_view letter) {
    const TextShape shape = upright(letter);
    return glyph_of(moved(shape.pieces, {-1, -1}, {shape.width, 0.88F}), shape.width);
}

/// Small and raised.
TextShape superior(std::string_view letter, bool underlined) {
    constexpr float size = 0.56F;
    const TextShape shape = upright(letter, 3);
    const float width = shape.width * size;
    Pieces pieces = moved(shape.pieces, {size, size}, {0, 1 - size});
    if (underlined) {
        pieces.push_back(bar({0, 0.2F}, {width, 0.34F}));
    }
    return glyph_of(pieces, width);
}

TextShape mirrored(const TextShape& shape) {
    return glyph_of(moved(shape.pieces, {-1, 1}, {shape.width, 0}), shape.width);
}

std::vector<ComposedGlyph> signs() {
    const TextShape bracket = glyph_of(
        {bar({0, -0.1F}, {pen, 1.1F}), bar({0, -0.1F}, {0.42F, 0.09F}), bar({0, 0.91F}, {0.42F, 1.1F})},
        0.42F);
    const Pieces chevron{slash({0.32F, 0.16F}, {0.1F, 0.48F}, 0.2F),
                         slash({0.1F, 0.48F}, {0.32F, 0.8F}, 0.2F)};
    const TextShape quotes = glyph_of(joined(chevron, moved(chevron, {1, 1}, {0.32F, 0})), 0.74F);
    const Pieces cross{slash({0.12F, 0.18F}, {0.56F, 0.78F}, 0.24F),
                       slash({0.56F, 0.18F}, {0.12F, 0.78F}, 0.24F)};
    const Pieces star{slash({0.17F, 0.42F}, {0.47F, 1}, 0.16F), slash({0.47F, 0.42F}, {0.17F, 1}, 0.16F),
                      bar({0, 0.64F}, {0.64F, 0.78F})};
    return {
        {"¡", inverted("!")},
        {"¿", inverted("?")},
        {"º", superior("O", true)},
        {"ª", superior("A", true)},
        {"°", superior("O", false)},
        {"[", bracket},
        {"]", mirrored(bracket)},
        {"«", quotes},
        {"»", mirrored(quotes)},
        {"\\", glyph_of({slash({0.62F, 0}, {0.08F, 1}, 0.23F)}, 0.7F)},
        {"×", glyph_of(cross, 0.68F)},
        {"*", glyph_of(star, 0.64F)},
        {"_", glyph_of({bar({0, -0.1F}, {0.72F, 0.09F})}, 0.72F)},
        {"|", glyph_of({bar({0.06F, -0.14F}, {0.22F, 1.14F})}, 0.28F)},
        {"`", glyph_of({slash({0.32F, 0.72F}, {0.12F, 1}, 0.24F)}, 0.44F)},
        {"·", glyph_of({bar({0.04F, 0.39F}, {0.04F + pen, 0.39F + pen})}, pen + 0.08F)},
    };
}

} // namespace

std::vector<ComposedGlyph> composed_glyphs() {
    constexpr std::size_t pair_bytes = 3; // one for the plain letter, and two for the accented
    std::vector<ComposedGlyph> composed = signs();
    for (const Accent& accent : accents()) {
        for (std::size_t at = 0; at < accent.pairs.size(); at += pair_bytes) {
            TextShape shape = upright(accent.pairs.substr(at, 1));
            shape.pieces = joined(shape.pieces, moved(accent.mark, {1, 1}, {shape.width / 2, 0}));
            composed.push_back({accent.pairs.substr(at + 1, pair_bytes - 1), shape});
        }
    }
    for (ComposedGlyph& glyph : composed) {
        for (ConvexPolygon& piece : glyph.shape.pieces) {
            for (glm::vec2& point : piece) {
                point.x += point.y * TextStyle{}.slant;
            }
        }
    }
    return composed;
}

} // namespace sundrift::bake
