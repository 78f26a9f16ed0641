#pragma once

#include "sundrift/core/file_error.hpp"
#include "sundrift/game/game.hpp"
#include "sundrift/platform/mixer.hpp"

#include <chrono>

namespace sundrift::app {

/// Joins the game to the sound device, and puts the player's own songs on the radio.
class SoundLink {
public:
    SoundLink(const game::Content& content, game::Game& game, game::Profile& profile)
        : game_(game), profile_(profile), mixer_(audio::read_engines(content.assets)) {
        try {
            if (profile.folder) {
                game.radio().add_songs(audio::players_songs(*profile.folder / "music"));
            }
        } catch (const FileError& error) {
            warn(error.what());
        }
        game.radio().reshuffle(
            static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count()));
    }

    /// Call once a frame.
    void exchange() {
        if (const std::optional<audio::SongEnd> end = mixer_.play(game_.take_sound())) {
            if (!end->fault.empty()) {
                warn(end->fault + "; skipping it");
            }
            game_.radio().hear(*end);
        }
    }

private:
    void warn(const std::string& detail) const {
        if (profile_.warn) {
            profile_.warn(detail);
        }
    }

    game::Game& game_;
    game::Profile& profile_;
    platform::Mixer mixer_;
};

} // namespace sundrift::app
