#pragma once

#include "sundrift/core/image.hpp"

#include <filesystem>

// Both throw `FileError`, need no window, and may be called from several threads at once.
namespace sundrift::platform {

/// A WebP image if the name ends in ".webp", and otherwise a PNG.
Image load_image(const std::filesystem::path& file);

/// A failed write leaves what was there before.
void save_png(const std::filesystem::path& file, const Image& image);

} // namespace sundrift::platform
