#include "sundrift/render/font.hpp"

#include <string>

namespace sundrift::render {
namespace {

bool continues_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// The ASCII character to draw for one of UTF-8: a Latin letter loses its accent, and typographers' dashes
/// and quotes become plain ones.
char plain_form(std::string_view character) {
    constexpr std::string_view from_c0_to_ff =
        "AAAAAAACEEEEIIIIDNOOOOOXOUUUUY?SAAAAAAACEEEEIIIIDNOOOOO/OUUUUY?Y";
    if (character.size() == 2 && character[0] == '\xc3') {
        return from_c0_to_ff[static_cast<unsigned char>(character[1]) & 0x3fU];
    }
    if (character == "–" || character == "—") {
        return '-';
    }
    if (character == "‘" || character == "’") {
        return '\'';
    }
    return static_cast<unsigned char>(character[0]) < 0x80U ? character[0] : '?';
}

} // namespace

Font::Font(Atlas atlas) : atlas_(std::move(atlas)) {
    for (std::size_t code = 0; code < glyphs_.size(); ++code) {
        const char capital = static_cast<char>(code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code);
        const char letter = atlas_.find(std::string("fill:") + capital).empty() ? '?' : capital;
        glyphs_[code] = {&atlas_.picture(std::string("fill:") + letter),
                         &atlas_.picture(std::string("outline:") + letter)};
    }
}

const Glyph& Font::take(std::string_view& text) const {
    std::size_t length = 1;
    while (length < text.size() && continues_a_character(text[length])) {
        ++length;
    }
    const char letter = plain_form(text.substr(0, length));
    text.remove_prefix(length);
    return glyphs_[static_cast<unsigned char>(letter)];
}

float Font::width(std::string_view text) const {
    float width = 0;
    while (!text.empty()) {
        width += take(text).advance();
    }
    return width;
}

} // namespace sundrift::render
