#pragma once

#include "sundrift/game/game.hpp"
#include "sundrift/platform/devices.hpp"

namespace sundrift::app {

/// Joins the player's devices to the game. Make it once the window is open.
class DeviceLink {
public:
    DeviceLink(game::Game& game, game::Profile& /*profile*/) : game_(game) {
        game.label_keys({platform::key_label(input::Key::a), platform::key_label(input::Key::d),
                         platform::key_label(input::Key::w), platform::key_label(input::Key::s),
                         platform::key_label(input::Key::c), platform::key_label(input::Key::r)});
    }

    /// Call once a frame.
    void exchange() {
        for (const input::Event& event : devices_.poll()) {
            game_.handle(event);
        }
    }

private:
    game::Game& game_;
    platform::Devices devices_;
};

} // namespace sundrift::app
