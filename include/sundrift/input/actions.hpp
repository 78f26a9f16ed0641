#pragma once

#include "sundrift/input/seats.hpp"

#include <cstdint>

namespace sundrift::input {

/// Something asked for once. Driving raises these too, so a race ignores the first ten.
enum class Action : std::uint8_t {
    up, ///< the four directions come from arrows, WASD, the d-pad or a flick of the stick
    down,
    left,
    right,
    confirm, ///< Enter, Space, pad A
    back,    ///< pad B
    point,   ///< the mouse has moved
    click,
    scroll_up,
    scroll_down,
    escape,      ///< Escape, which means `pause` in a race and `back` anywhere else
    pause,       ///< P, pad Start
    restart,     ///< R, a click of the pad's right stick
    change_view, ///< C, pad Y
    next_song,
    toggle_overlay,    ///< F3
    toggle_fullscreen, ///< F11, Alt+Enter
    interrupted,       ///< the window lost focus, or the pad in use was unplugged
    quit,
};

/// An action, and who asked for it.
struct Command {
    Action action{};
    Seat seat = 0;

    bool operator==(const Command&) const = default;
};

/// What a player can bind to a key, a button or an axis.
enum class Control : std::uint8_t {
    left,
    right,
    brake,
    boost,
    throttle,
    shift,
    fire,
    rewind,
    view,
    pause,
    restart,
    next_song,
    recentre, ///< takes the way that the pad is held as straight ahead
};

} // namespace sundrift::input
