#include "sundrift/game/content.hpp"

namespace sundrift::game {

Content::Content(const std::filesystem::path& assets_folder)
    : assets(assets_folder), catalogue(assets_folder), garage(sim::read_garage(assets_folder)),
      cups(read_cups(assets_folder / "cups.toml", catalogue)),
      cases(read_cases(assets_folder / "cases.toml", catalogue, garage)),
      endings(read_endings(assets_folder / "endings.toml", catalogue)),
      songs(audio::shipped_songs(assets_folder)) {}

} // namespace sundrift::game
