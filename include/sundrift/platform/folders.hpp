#pragma once

#include <filesystem>
#include <optional>

namespace sundrift::platform {

/// The game's assets, found from the running executable and never from the working folder: `assets` beside
/// it, or `../share/sundrift/assets` once installed. Throws `FileError` if there is neither.
std::filesystem::path assets_folder();

/// Where the player's own files go. It is made if need be; empty if that cannot be done.
std::optional<std::filesystem::path> user_folder();

} // namespace sundrift::platform
