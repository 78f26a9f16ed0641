#pragma once

#include "sundrift/input/controls.hpp"

#include <cmath>

// Short ways to work the controls.
namespace sundrift::input {

using Actions = std::vector<Action>;

inline Actions actions_in(input::Controls& controls) {
    Actions actions;
    for (const input::Command command : controls.take_commands()) {
        actions.push_back(command.action);
    }
    return actions;
}

inline constexpr PadId first_pad{3};
inline constexpr PadId second_pad{8};

inline Event down(Key key) {
    return KeyChanged{.key = key, .down = true};
}

inline Event up(Key key) {
    return KeyChanged{.key = key, .down = false};
}

inline Event down(PadButton button, PadId pad = first_pad) {
    return PadButtonChanged{pad, button, true};
}

inline Event up(PadButton button) {
    return PadButtonChanged{first_pad, button, false};
}

inline Event stick(double position, PadId pad = first_pad) {
    return PadAxisMoved{pad, PadAxis::stick_x, position};
}

inline Event rolled_right(double degrees) {
    const double angle = from_degrees(degrees);
    return PadAccelerated{first_pad, Vec3(-std::sin(angle), std::cos(angle), 0) * 9.81};
}

inline void send(Controls& controls, std::initializer_list<Event> events) {
    for (const Event& event : events) {
        controls.handle(event);
    }
}

/// The input a second after the events.
inline CarInput settle(Controls& controls, std::initializer_list<Event> events = {}) {
    send(controls, events);
    for (int tick = 1; tick < ticks_per_second; ++tick) {
        controls.step();
    }
    return controls.step()[0];
}

inline Actions actions_of(std::initializer_list<Event> events) {
    Controls controls;
    send(controls, events);
    return actions_in(controls);
}

/// Controls whose solo scheme has been changed.
template <class Change>
Controls controls_with(Change change) {
    ControlSettings settings;
    change(settings.schemes[solo_scheme]);
    Controls controls;
    controls.configure(settings);
    return controls;
}

} // namespace sundrift::input
