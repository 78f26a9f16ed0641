#include "sundrift/render/font.hpp"

#include <string>

namespace sundrift::render {
namespace {

bool continues_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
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
    const auto code = static_cast<unsigned char>(text.front());
    do {
        text.remove_prefix(1);
    } while (!text.empty() && continues_a_character(text.front()));
    return glyphs_[code < glyphs_.size() ? code : '?'];
}

float Font::width(std::string_view text) const {
    float width = 0;
    while (!text.empty()) {
        width += take(text).advance();
    }
    return width;
}

} // namespace sundrift::render
