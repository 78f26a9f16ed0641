#pragma once

#include <fmt/format.h>
#include <string>

namespace sundrift::game {

/// Any text, quoted and escaped as a TOML string.
inline std::string toml_string(std::string_view text) {
    std::string written = "\"";
    for (const char byte : text) {
        const bool special =
            byte == '"' || byte == '\\' || byte == '\x7f' || static_cast<unsigned char>(byte) < ' ';
        written += special ? fmt::format("\\u{:04X}", static_cast<int>(byte)) : std::string(1, byte);
    }
    return written + '"';
}

} // namespace sundrift::game
