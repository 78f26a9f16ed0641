#pragma once

#include "sundrift/core/image.hpp"

#include <filesystem>

namespace sundrift::bake {

/// Throws `FileError` when it cannot, and then leaves what was there before.
void write_png(const std::filesystem::path& file, const Image& image);

} // namespace sundrift::bake
