#pragma once

#include "sundrift/render/atlas.hpp"

#include <array>
#include <string_view>

namespace sundrift::render {

struct Glyph {
    const Picture* fill = nullptr;
    const Picture* outline = nullptr;

    /// In capital heights.
    float advance() const { return fill->entry.advance; }
};

/// The game's lettering, which has capitals only.
class Font {
public:
    explicit Font(Atlas atlas);

    /// Takes the first character off UTF-8 text that is not empty. A small letter gives its capital, and
    /// what the font lacks becomes a plain letter like it, or "?".
    const Glyph& take(std::string_view& text) const;
    /// Whether every character, in either case, has a glyph of its own.
    bool has(std::string_view text) const;
    /// In capital heights.
    float width(std::string_view text) const;

private:
    Atlas atlas_;
    std::array<Glyph, 256> glyphs_{}; ///< by their places in Latin-1
    std::array<bool, 256> has_own_{};
};

} // namespace sundrift::render
