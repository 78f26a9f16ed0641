#pragma once

#include "sundrift/core/image.hpp"

#include <filesystem>

namespace sundrift::bake {

/// Colours lose a little, and alpha nothing. Throws `FileError` when it cannot, and then leaves what was
/// there before.
void write_webp(const std::filesystem::path& file, const Image& image);

} // namespace sundrift::bake
