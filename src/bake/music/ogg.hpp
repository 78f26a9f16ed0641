#pragma once

#include "loop.hpp"

#include <filesystem>

namespace sundrift::bake::music {

/// Writes Ogg Vorbis. The same sound always gives the same bytes. Throws `FileError`.
void write_ogg(const std::filesystem::path& file, const Loop& loop);

} // namespace sundrift::bake::music
