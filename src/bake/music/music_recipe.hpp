#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sundrift::bake {

/// The names of the scores in assets/music/scores, without their extension.
std::vector<std::string> songs();

/// Renders `sources`/music/scores/`song`.toml to the loop `assets`/music/`song`.ogg. Throws `FileError`.
void bake_song(const std::string& song, const std::filesystem::path& sources,
               const std::filesystem::path& assets);

} // namespace sundrift::bake
