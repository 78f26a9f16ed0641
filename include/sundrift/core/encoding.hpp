#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace sundrift {

/// The text of a file in UTF-8 or UTF-16, as UTF-8 with no byte order mark. Throws `FileError`.
std::string decoded(std::string bytes, const std::filesystem::path& file);

bool is_utf8(std::string_view text);

/// Valid UTF-8 of at most `max_bytes`. Text that was not UTF-8 is taken to be Latin-1.
std::string valid_text(std::string_view text, std::size_t max_bytes);

} // namespace sundrift
