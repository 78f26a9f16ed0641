#pragma once

#include "sundrift/track/track_file.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace sundrift::track {

/// What a file that describes this track holds. `parse_track` gives back the same track, to the last bit of
/// any number that came from a file. Nothing is checked or rounded; `file`, `text`, `id` and the lines are
/// not used.
std::string track_text(const TrackFile& track);

/// The part of the game that saves a track.
enum class Maker : std::uint8_t { editor, generator, importer };

enum class Copy : std::uint8_t { if_changed, always };

/// Writes atomically, and ends the text with a comment that holds its maker and a checksum. A file that is in
/// the way is first copied, by default unless it is exactly as the same maker left it. Gives the copy's name,
/// which ends in ".kept-N". Throws `FileError`.
std::optional<std::filesystem::path> save_track(const std::filesystem::path& file, std::string_view text,
                                                Maker maker, Copy copying = Copy::if_changed);

} // namespace sundrift::track
