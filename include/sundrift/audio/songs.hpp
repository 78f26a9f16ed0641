#pragma once

#include "sundrift/audio/soundscape.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace sundrift::audio {

/// A song on the radio's dial.
struct SongFile {
    std::string id; ///< printable ASCII, whatever the file is called, so that any settings file can hold it
    std::string title; ///< short enough for the screen
    std::filesystem::path file;
    Finish played_once = Finish::stop;
};

/// The game's own songs, in order of name. Throws `FileError` if there are none.
std::vector<SongFile> shipped_songs(const std::filesystem::path& assets);

/// The OGG, MP3 and FLAC files in a folder and the folders within it, in order of path. None is opened. A
/// missing folder holds none; one that cannot be listed throws `FileError`.
std::vector<SongFile> players_songs(const std::filesystem::path& folder);

/// The game's piece for an occasion. Empty for driving, when the radio plays.
std::filesystem::path piece_for(Occasion occasion, const std::filesystem::path& assets);

enum class SongFormat : std::uint8_t { none, ogg, mp3, flac };

/// By the file's extension, in any letter case.
SongFormat format_of(const std::filesystem::path& file);

} // namespace sundrift::audio
