#include "sundrift/core/encoding.hpp"

#include "sundrift/core/file_error.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace sundrift {
namespace {

constexpr std::string_view not_text = "is not text in UTF-8 or UTF-16";

/// Frees the bytes before it makes the text, since either may be large.
std::string from_utf16(std::string bytes, bool high_first, const std::filesystem::path& file) {
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t index = 0; index < units.size(); ++index) {
        const auto high = static_cast<unsigned char>(bytes[2 * index + (high_first ? 0 : 1)]);
        const auto low = static_cast<unsigned char>(bytes[2 * index + (high_first ? 1 : 0)]);
        units[index] = static_cast<char16_t>(high << 8U | low);
    }
    std::string().swap(bytes);
    std::string text;
    text.reserve(3 * units.size());
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        throw FileError({file}, not_text);
    }
    return text;
}

} // namespace

std::string decoded(std::string bytes, const std::filesystem::path& file) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    // Without a mark, UTF-16 shows by the zero half of its first letter.
    const bool high_first = bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0);
    const bool low_first = bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == 0);
    std::string text =
        high_first || low_first ? from_utf16(std::move(bytes), high_first, file) : std::move(bytes);
    if (text.starts_with(mark)) {
        text.erase(0, mark.size());
    }
    if (text.find('\0') != std::string::npos) {
        throw FileError({file}, not_text);
    }
    return text;
}

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

std::string valid_text(std::string_view text, std::size_t max_bytes) {
    std::string result;
    if (is_utf8(text)) {
        result = text.substr(0, max_bytes);
    } else {
        for (const char letter : text.substr(0, max_bytes)) {
            utf8::append(static_cast<unsigned char>(letter), std::back_inserter(result));
        }
        result.resize(std::min(result.size(), max_bytes));
    }
    result.erase(utf8::find_invalid(result.begin(), result.end()), result.end()); // a letter cut in two
    return result;
}

} // namespace sundrift
