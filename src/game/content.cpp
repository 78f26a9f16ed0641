#include "sundrift/game/content.hpp"

namespace sundrift::game {

Content::Content(const std::filesystem::path& assets_folder)
    : assets(assets_folder), catalogue(assets_folder), garage(sim::read_garage(assets_folder / "cars.toml")) {
}

} // namespace sundrift::game
