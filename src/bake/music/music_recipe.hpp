#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sundrift::bake {

/// The names of the scores in assets/music/scores, without their extension.
std::vector<std::string> songs();

/// Whether it is for a screen, and not for the radio.
bool is_piece(const std::string& song);

/// Where it lies among the assets.
std::filesystem::path baked_file_of(const std::string& song);

/// Renders `sources`/music/scores/`song`.toml to its baked file in `assets`. Throws `FileError`.
void bake_song(const std::string& song, const std::filesystem::path& sources,
               const std::filesystem::path& assets);

} // namespace sundrift::bake
