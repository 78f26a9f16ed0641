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

    /// Takes the first character off UTF-8 text that is not empty. Accents are dropped, and what the font
    /// still lacks becomes "?".
    const Glyph& take(std::string_view& text) const;
    /// In capital heights.
    float width(std::string_view text) const;

private:
    Atlas atlas_;
    std::array<Glyph, 128> glyphs_{};
};

} // namespace sundrift::render
