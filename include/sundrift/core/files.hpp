#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Each function throws `FileError` when it cannot do its work.
namespace sundrift {

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;

/// A whole file. One that is longer than `max_megabytes` is refused without being read to its end.
std::string read_file(const std::filesystem::path& file, std::size_t max_megabytes);

/// Writes beside `file` and then renames, so a failed write leaves what was there before.
void write_file(const std::filesystem::path& file, std::string_view content);

/// Renames a damaged file, so that nothing is written over it. Gives its new name.
std::filesystem::path set_aside(const std::filesystem::path& file);

/// The files of a folder that end in `extension` (such as ".toml"), sorted by name.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension);

} // namespace sundrift
