#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sundrift::bake {

/// The names of scores in assets/music/scores, without their extension: the radio's, and the screens'.
std::vector<std::string> songs();
std::vector<std::string> pieces();

/// Where a song lies among the assets. The pieces for screens are kept apart from the radio's songs.
std::filesystem::path baked_file_of(const std::string& song);

/// Renders `sources`/music/scores/`song`.toml to its baked file in `assets`. Throws `FileError`.
void bake_song(const std::string& song, const std::filesystem::path& sources,
               const std::filesystem::path& assets);

} // namespace sundrift::bake
