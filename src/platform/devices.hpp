#pragma once

#include "sdl.hpp"
#include "sundrift/input/events.hpp"

#include <map>
#include <optional>

namespace sundrift::platform {

/// Translates SDL's events, and opens and closes pads as they come and go.
class Devices {
public:
    Devices();

    /// Empty for an event that the game has no use for.
    std::optional<input::Event> translate(const SDL_Event& event);

private:
    std::optional<input::Event> open_pad(int device_index);
    std::optional<input::Event> close_pad(SDL_JoystickID id);

    Subsystem controllers_; // where it fails to start, the keyboard still works
    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> pads_;
};

} // namespace sundrift::platform
