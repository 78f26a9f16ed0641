#include "sundrift/game/content.hpp"

#include "sundrift/core/file_error.hpp"

namespace sundrift::game {
namespace {

/// Themes, tracks and words are read by listing their folders, which would not notice that one had gone.
std::filesystem::path complete(std::filesystem::path assets) {
    for (const char* name : {
#include "asset_list.inc"
         }) {
        if (std::error_code ignored; !std::filesystem::exists(assets / name, ignored)) {
            throw FileError({assets / name}, "is missing");
        }
    }
    return assets;
}

} // namespace

Content::Content(const std::filesystem::path& assets_folder)
    : assets(complete(assets_folder)), catalogue(assets_folder), garage(sim::read_garage(assets_folder)),
      cups(read_cups(assets_folder / "cups.toml", catalogue)),
      cases(read_cases(assets_folder / "cases.toml", catalogue, garage)),
      endings(read_endings(assets_folder / "endings.toml", catalogue)),
      songs(audio::shipped_songs(assets_folder)) {}

} // namespace sundrift::game
