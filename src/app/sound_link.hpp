#pragma once

#include "sundrift/game/game.hpp"
#include "sundrift/platform/mixer.hpp"

namespace sundrift::app {

/// Joins the game to the sound device.
class SoundLink {
public:
    SoundLink(const game::Content& content, game::Game& game, game::Profile& /*profile*/)
        : game_(game), mixer_(content.assets) {}

    /// Call once a frame.
    void exchange() { mixer_.play(game_.take_sound()); }

private:
    game::Game& game_;
    platform::Mixer mixer_;
};

} // namespace sundrift::app
