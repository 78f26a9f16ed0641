#pragma once

#include "sdl.hpp"
#include "sundrift/input/events.hpp"

#include <optional>

namespace sundrift::platform {

/// From an axis as SDL gives it to -1..1.
double axis_value(Sint16 value);

/// An event of the keyboard, the mouse, a pad or the window. Empty for one that the game has no use for.
std::optional<input::Event> translate(const SDL_Event& event);

} // namespace sundrift::platform
