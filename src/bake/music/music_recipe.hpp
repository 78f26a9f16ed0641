#pragma once

#include <filesystem>

namespace sundrift::bake {

/// Renders each score in `assets`/music/scores to a looping OGG file in `assets`/music. Throws `FileError`.
void bake_music(const std::filesystem::path& assets);

} // namespace sundrift::bake
