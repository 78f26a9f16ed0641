#pragma once

#include "sundrift/core/file_error.hpp"
#include "sundrift/game/game.hpp"
#include "sundrift/platform/devices.hpp"

namespace sundrift::app {

/// Joins the player's devices to the game. Make it once the window is open.
class DeviceLink {
public:
    DeviceLink(game::Game& game, game::Profile& profile) : game_(game) {
        game.set_locale({platform::preferred_languages(), platform::key_label});
        std::error_code ignored;
        try {
            if (profile.folder && std::filesystem::exists(*profile.folder / mappings_name, ignored)) {
                devices_.add_mappings(*profile.folder / mappings_name);
            }
        } catch (const FileError& error) {
            if (profile.warn) {
                profile.warn(error.what());
            }
        }
    }

    /// Call once a frame.
    void exchange() {
        for (const input::Event& event : devices_.poll()) {
            game_.handle(event);
        }
        devices_.rumble(game_.rumbles());
    }

private:
    static constexpr const char* mappings_name = "gamecontrollerdb.txt";

    game::Game& game_;
    platform::Devices devices_;
};

} // namespace sundrift::app
