#pragma once

#include "sundrift/core/space.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>

namespace sundrift::input {

/// A key by its place on the keyboard, whatever is printed on it. The numbers are USB scancodes and the names
/// are those of a US layout. A key with no name here still arrives under its number.
enum class Key : std::uint16_t {
    unknown = 0,
    a = 4,
    b = 5,
    c = 6,
    d = 7,
    e = 8,
    f = 9,
    g = 10,
    h = 11,
    i = 12,
    j = 13,
    k = 14,
    l = 15,
    m = 16,
    n = 17,
    o = 18,
    p = 19,
    q = 20,
    r = 21,
    s = 22,
    t = 23,
    u = 24,
    v = 25,
    w = 26,
    x = 27,
    y = 28,
    z = 29,
    digit_1 = 30,
    digit_2 = 31,
    digit_3 = 32,
    digit_4 = 33,
    enter = 40,
    escape = 41,
    backspace = 42,
    tab = 43,
    space = 44,
    minus = 45,
    equals = 46,
    comma = 54,
    period = 55,
    slash = 56,
    f3 = 60,
    f11 = 68,
    page_up = 75,
    forward_delete = 76,
    page_down = 78,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    keypad_minus = 86,
    keypad_plus = 87,
    keypad_enter = 88,
    keypad_1 = 89,
    keypad_2 = 90,
    keypad_3 = 91,
    keypad_4 = 92,
    keypad_5 = 93,
    keypad_6 = 94,
    keypad_7 = 95,
    keypad_8 = 96,
    keypad_9 = 97,
    keypad_0 = 98,
    left_shift = 225,
    right_ctrl = 228,
    right_shift = 229,
};

/// One connection of one pad, wheel or set of pedals. One that is plugged in again has a new id.
enum class PadId : std::int32_t {};

/// Named as on an Xbox pad. On a PlayStation one, `a` is the cross.
enum class PadButton : std::uint8_t {
    a,
    b,
    x,
    y,
    back,
    start,
    up,
    down,
    left,
    right,
    left_shoulder,
    right_shoulder,
    right_stick,
    left_stick,
};

enum class PadAxis : std::uint8_t {
    stick_x,
    stick_y,
    left_trigger,
    right_trigger,
    right_stick_x,
    right_stick_y
};

/// What is printed on a pad's buttons.
enum class PadFamily : std::uint8_t {
    xbox,
    playstation,
    nintendo,
    raw, ///< a wheel, pedals or any joystick whose axes and buttons have only numbers
};

struct PadInfo {
    std::string model; ///< its name, which two of a kind share
    PadFamily family = PadFamily::xbox;
};

struct KeyChanged {
    Key key{};
    bool down = false;
    bool repeat = false; ///< sent by the system while the key is held
    bool alt = false;
    char typed = 0;    ///< the capital or digit printed on it, '\b' for Backspace, or 0
    bool ctrl = false; ///< or Command
    bool shift = false;
};

struct PadAdded {
    PadId pad{};
    PadInfo info;
};

struct PadRemoved {
    PadId pad{};
};

/// A raw joystick's first hat arrives as the four directions.
struct PadButtonChanged {
    PadId pad{};
    PadButton button{};
    bool down = false;
};

struct PadAxisMoved {
    PadId pad{};
    PadAxis axis{};
    double value = 0; ///< a stick is in -1..1, positive right and down; a trigger is in 0..1
};

struct RawButtonChanged {
    PadId pad{};
    int button = 0;
    bool down = false;
};

struct RawAxisMoved {
    PadId pad{};
    int axis = 0;
    double value = 0; ///< -1..1; it may rest anywhere
};

/// A reading of a pad's accelerometer.
struct PadAccelerated {
    PadId pad{};
    Vec3 acceleration{}; ///< m/s², gravity included: +x right, +y up, +z towards the player
};

/// A reading of a pad's gyroscope.
struct PadTurned {
    PadId pad{};
    Vec3 rate{}; ///< rad/s, anticlockwise about each of the accelerometer's axes
};

/// In shares of the window, from its top left.
struct PointerMoved {
    double x = 0;
    double y = 0;
};

enum class MouseButton : std::uint8_t { left, right, middle };

struct MouseButtonChanged {
    MouseButton button{};
    bool down = false;
};

struct WheelTurned {
    int notches = 0; ///< away from the player
};

struct FocusLost {};

struct FocusGained {};

struct QuitRequested {};

struct FileDropped {
    std::filesystem::path file;
};

using Event = std::variant<KeyChanged, PadAdded, PadRemoved, PadButtonChanged, PadAxisMoved, RawButtonChanged,
                           RawAxisMoved, PadAccelerated, PadTurned, PointerMoved, MouseButtonChanged,
                           WheelTurned, FocusLost, FocusGained, QuitRequested, FileDropped>;

} // namespace sundrift::input
