#include "sundrift/render/font.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace sundrift::render {
namespace {

constexpr std::size_t first_accented = 0xc0;

bool continues_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// Takes one character off UTF-8 text, and gives its place in Latin-1 if it has one. Typographers' dashes and
/// quotes count as plain ones.
std::optional<std::size_t> take_code(std::string_view& text) {
    using Likeness = std::pair<std::string_view, unsigned char>;
    constexpr std::array<Likeness, 7> likenesses{
        {{"–", '-'}, {"—", '-'}, {"‘", '\''}, {"’", '\''}, {"“", '"'}, {"”", '"'}, {"\u00a0", ' '}}};
    std::size_t length = 1;
    while (length < text.size() && continues_a_character(text[length])) {
        ++length;
    }
    const std::string_view character = text.substr(0, length);
    text.remove_prefix(length);

    const auto lead = static_cast<unsigned char>(character[0]);
    if (lead < 0x80U) {
        return lead;
    }
    if (const auto like = std::ranges::find(likenesses, character, &Likeness::first);
        like != likenesses.end()) {
        return like->second;
    }
    if (length == 2 && (lead == 0xc2U || lead == 0xc3U)) {
        return (lead & 0x03U) << 6U | (static_cast<unsigned char>(character[1]) & 0x3fU);
    }
    return std::nullopt;
}

std::size_t capital_of(std::size_t code) {
    constexpr std::size_t division_sign = 0xf7;
    const bool small = (code >= 'a' && code <= 'z') || (code >= 0xe0 && code < 0xff && code != division_sign);
    return small ? code - ('a' - 'A') : code;
}

std::string utf8_of(std::size_t code) {
    if (code < 0x80) {
        return {static_cast<char>(code)};
    }
    return {static_cast<char>(0xc0U | code >> 6U), static_cast<char>(0x80U | (code & 0x3fU))};
}

/// What is drawn for a character that has no glyph.
std::string stand_in_for(std::size_t code) {
    constexpr std::string_view plain_letters =
        "AAAAAAACEEEEIIIIDNOOOOOXOUUUUY?SAAAAAAACEEEEIIIIDNOOOOO/OUUUUY?Y";
    if (code >= '\t' && code <= '\r') { // tabs and line breaks
        return " ";
    }
    return {code >= first_accented ? plain_letters[code - first_accented] : '?'};
}

/// The plain letter under one of Latin Extended-A, which has those of Polish, Czech, Turkish and others.
std::optional<std::size_t> unaccented(std::string_view text) {
    constexpr std::string_view letters = "AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIIIIIJJKKKLLLLLLL"
                                         "LLLNNNNNNNNNOOOOOOOORRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZS";
    static_assert(letters.size() == 0x80);
    const auto lead = static_cast<unsigned char>(text[0]);
    if (text.size() < 2 || (lead != 0xc4U && lead != 0xc5U)) {
        return std::nullopt;
    }
    return letters[(lead & 0x01U) << 6U | (static_cast<unsigned char>(text[1]) & 0x3fU)];
}

} // namespace

Font::Font(Atlas atlas) : atlas_(std::move(atlas)) {
    for (std::size_t code = 0; code < glyphs_.size(); ++code) {
        const std::string capital = utf8_of(capital_of(code));
        has_own_[code] = !atlas_.find("fill:" + capital).empty();
        const std::string letter = has_own_[code] ? capital : stand_in_for(code);
        glyphs_[code] = {&atlas_.picture("fill:" + letter), &atlas_.picture("outline:" + letter)};
    }
}

const Glyph& Font::take(std::string_view& text) const {
    const std::size_t stand_in = unaccented(text).value_or('?');
    return glyphs_[take_code(text).value_or(stand_in)];
}

bool Font::has(std::string_view text) const {
    while (!text.empty()) {
        const std::optional<std::size_t> code = take_code(text);
        if (!code || !has_own_[*code]) {
            return false;
        }
    }
    return true;
}

float Font::width(std::string_view text) const {
    float width = 0;
    while (!text.empty()) {
        width += take(text).advance();
    }
    return width;
}

} // namespace sundrift::render
