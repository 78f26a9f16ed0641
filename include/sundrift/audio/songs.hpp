#pragma once

#include "sundrift/core/files.hpp"

namespace sundrift::audio {

/// The game's songs, in the order that a `Soundscape` counts them. Throws `FileError`.
inline std::vector<std::filesystem::path> songs_in(const std::filesystem::path& assets) {
    return files_in(assets / "music", ".ogg");
}

} // namespace sundrift::audio
