#pragma once

#include "sundrift/core/image.hpp"

#include <filesystem>
#include <span>
#include <string>

namespace sundrift::bake {

/// Every picture of some baked atlases, each fitted to a cell over its name. `sprites` holds them, and
/// `font_folder` the atlas `font`. Throws `FileError`.
Image contact_sheet(const std::filesystem::path& sprites, std::span<const std::string> atlases,
                    const std::filesystem::path& font_folder);

} // namespace sundrift::bake
