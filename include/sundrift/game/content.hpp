#pragma once

#include "sundrift/audio/songs.hpp"
#include "sundrift/game/contests.hpp"
#include "sundrift/game/ending.hpp"
#include "sundrift/replay/screening.hpp"
#include "sundrift/sim/garage.hpp"
#include "sundrift/track/catalogue.hpp"

#include <filesystem>
#include <memory>

namespace sundrift::game {

/// The game's data: enough to run any race, without the pictures to show it.
struct Content {
    /// Throws `FileError`.
    explicit Content(const std::filesystem::path& assets_folder);

    /// The stage that the arcade tour begins with.
    const track::TrackFile& tour() const { return catalogue.tracks().front(); }

    /// Whether a track of this id and text comes with the game.
    bool ships(std::string_view id, std::string_view text) const {
        const track::TrackFile* own = catalogue.find(id);
        return own != nullptr && own->text == text;
    }

    /// Makes a replay ready to be shown. Throws `FileError`, which names `file`.
    std::shared_ptr<const replay::Screening> screen(replay::Replay recorded,
                                                    const std::filesystem::path& file) const {
        return std::make_shared<const replay::Screening>(std::move(recorded), file, garage,
                                                         catalogue.themes());
    }

    std::filesystem::path assets;
    track::Catalogue catalogue;
    sim::Garage garage;
    std::vector<Cup> cups;
    std::vector<Case> cases;
    std::vector<Ending> endings;
    std::vector<audio::SongFile> songs; ///< the game's own
};

} // namespace sundrift::game
