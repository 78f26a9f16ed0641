#pragma once

#include "sundrift/input/seats.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace sundrift::input {

/// Something asked for once.
enum class Action : std::uint8_t {
    // These have fixed controls, so menus always work. Driving raises them too, and a race ignores them.
    up, ///< the four directions come from arrows, WASD, the d-pad or a flick of the stick
    down,
    left,
    right,
    confirm, ///< Enter, Space, pad A
    back,    ///< pad B, the mouse's right button
    point,   ///< the mouse has moved
    click,
    scroll_up,
    scroll_down,

    // These come from whatever is bound to them.
    pause,
    restart,
    change_view,
    next_song,
    toggle_motion,
    recentre,

    escape,            ///< Escape, which means `pause` in a race and `back` anywhere else
    toggle_overlay,    ///< F3
    toggle_fullscreen, ///< F11, Alt+Enter
    interrupted,       ///< the window lost focus, or a pad in use was unplugged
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
    motion,   ///< switches steering by the pad's sensors on or off
    recentre, ///< takes the way that the pad is held as straight ahead
};

/// In the order of `Control`, as the settings file and the phrasebook know them.
inline constexpr std::array<std::string_view, 14> control_names{
    "left",   "right", "brake", "boost",   "throttle",  "shift",  "fire",
    "rewind", "view",  "pause", "restart", "next_song", "motion", "recentre"};

inline constexpr auto all_controls = [] {
    std::array<Control, control_names.size()> controls{};
    for (std::size_t index = 0; index < controls.size(); ++index) {
        controls[index] = static_cast<Control>(index);
    }
    return controls;
}();

constexpr bool steers(Control control) {
    return control == Control::left || control == Control::right;
}

constexpr std::string_view name_of(Control control) {
    return control_names[static_cast<std::size_t>(control)];
}

} // namespace sundrift::input
