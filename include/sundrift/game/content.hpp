#pragma once

#include "sundrift/audio/songs.hpp"
#include "sundrift/game/contests.hpp"
#include "sundrift/game/ending.hpp"
#include "sundrift/sim/garage.hpp"
#include "sundrift/track/catalogue.hpp"

#include <filesystem>

namespace sundrift::game {

/// The game's data: enough to run any race, without the pictures to show it.
struct Content {
    /// Throws `FileError`.
    explicit Content(const std::filesystem::path& assets_folder);

    std::filesystem::path assets;
    track::Catalogue catalogue;
    sim::Garage garage;
    std::vector<Cup> cups;
    std::vector<Case> cases;
    std::vector<Ending> endings;
    std::vector<audio::SongFile> songs; ///< the game's own
};

} // namespace sundrift::game
