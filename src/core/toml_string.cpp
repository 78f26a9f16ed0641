#include "sundrift/core/toml_string.hpp"

#include <fmt/format.h>

namespace sundrift {

std::string toml_string(std::string_view text) {
    constexpr unsigned char delete_code = 0x7f;
    std::string result = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') {
            result += {'\\', letter};
        } else if (code < ' ' || code == delete_code) {
            result += fmt::format("\\u{:04X}", code);
        } else {
            result += letter;
        }
    }
    return result + '"';
}

} // namespace sundrift
