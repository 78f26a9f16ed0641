#include "sundrift/platform/folders.hpp"

#include "sdl.hpp"
#include "sundrift/core/file_error.hpp"

#include <fmt/format.h>

namespace sundrift::platform {
namespace fs = std::filesystem;
namespace {

/// SDL gives a folder with a final separator, or null.
std::optional<fs::path> adopt_folder(char* name) {
    const fs::path folder = adopt_path(name);
    return folder.empty() ? std::nullopt : std::optional(folder.parent_path());
}

} // namespace

fs::path assets_folder() {
    const std::optional<fs::path> home = adopt_folder(SDL_GetBasePath()); // links are resolved
    if (!home) {
        throw FileError({"assets"}, fmt::format("cannot be found: {}", SDL_GetError()));
    }
    const fs::path beside = *home / "assets";
    const fs::path installed = home->parent_path() / "share" / "sundrift" / "assets";
    for (const fs::path& folder : {beside, installed}) {
        std::error_code ignored;
        if (fs::is_directory(folder, ignored)) {
            return folder;
        }
    }
    throw FileError({beside},
                    fmt::format("the game's assets are neither here nor in {}", installed.string()));
}

std::optional<fs::path> user_folder() {
    const std::optional<fs::path> folder = adopt_folder(SDL_GetPrefPath("", "sundrift"));
    std::error_code ignored;
    return folder && fs::is_directory(*folder, ignored) ? folder : std::nullopt;
}

} // namespace sundrift::platform
