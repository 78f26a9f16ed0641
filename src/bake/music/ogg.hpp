#pragma once

#include "loop.hpp"

#include <filesystem>
#include <string>

namespace sundrift::bake::music {

/// Writes Ogg Vorbis, at the best quality that fits into `max_bytes`. The same sound always gives the same
/// bytes. Throws `FileError`, also if no fair quality fits.
void write_ogg(const std::filesystem::path& file, const Loop& loop, const std::string& title,
               std::size_t max_bytes);

} // namespace sundrift::bake::music
