#pragma once

#include <cstdint>
#include <string_view>

namespace sundrift::platform {

inline constexpr std::string_view ogg_page_opening = "OggS";

/// Whether each page of an Ogg file follows on from the one before, up to the end of the file or of its
/// stream. A decoder passes over a break in silence, and takes half a file for a shorter song.
inline bool ogg_pages_are_whole(std::string_view bytes) {
    // A page's header ends with a count of bytes, which follow it and add up to the length of its body.
    constexpr std::size_t header_length = 27;
    constexpr std::size_t flags_at = 5;
    constexpr unsigned ends_stream = 0b100;
    bool ended = false;
    while (bytes.size() >= header_length && bytes.starts_with(ogg_page_opening)) {
        const std::size_t count = static_cast<std::uint8_t>(bytes[header_length - 1]);
        std::size_t length = header_length + count;
        for (const char part : bytes.substr(header_length, count)) {
            length += static_cast<std::uint8_t>(part);
        }
        if (length > bytes.size()) {
            return false;
        }
        ended = (static_cast<std::uint8_t>(bytes[flags_at]) & ends_stream) != 0;
        bytes.remove_prefix(length);
    }
    return ended || bytes.empty(); // some programs add a tag after the last page
}

} // namespace sundrift::platform
