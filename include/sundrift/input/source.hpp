#pragma once

#include "sundrift/input/events.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace sundrift::input {

// An axis that stands in for a button is pressed beyond one share of its travel, and let go short of another.
inline constexpr double press_travel = 0.6;
inline constexpr double release_travel = 0.3;

/// A trigger, or a stick pushed one way.
struct HalfAxis {
    PadAxis axis{};
    int sign = 1;

    bool operator==(const HalfAxis&) const = default;
};

struct RawButton {
    std::string model;
    int index = 0;

    bool operator==(const RawButton&) const = default;
};

/// A pedal, or a wheel turned one way: the stretch of an axis from where it rests to where it counts in full.
struct RawAxis {
    std::string model;
    int index = 0;
    double rest = 0;
    double full = 1;

    bool operator==(const RawAxis&) const = default;
};

/// Something that can be pressed or moved, and bound to a control.
using Source = std::variant<Key, MouseButton, PadButton, HalfAxis, RawButton, RawAxis>;

enum class Device : std::uint8_t { keyboard, pad, raw };

/// The mouse counts as a part of the keyboard.
Device device_of(const Source& source);
constexpr Device device_of(PadFamily family) {
    return family == PadFamily::raw ? Device::raw : Device::pad;
}
bool is_axis(const Source& source);
/// Empty unless it is raw.
std::string_view model_of(const Source& source);
/// Whether one movement works both.
bool overlap(const Source& one, const Source& other);

/// News of one button or axis, of any device.
struct Signal {
    std::optional<PadId> pad; ///< empty for the keyboard and the mouse
    Source source;            ///< an axis is given as its positive half
    double value = 0;         ///< -1..1 for an axis, and otherwise 0 or 1
};

/// How far a signal moves a source from its rest, in 0..1. Empty if it is news of another.
std::optional<double> travel_of(const Source& source, const Signal& signal);

/// Such as "left_shift", "mouse right", "pad a" or "pad stick_x-". Keys are named as on a US keyboard. Empty
/// for a raw source.
std::string name_of(const Source& source);
std::optional<Source> source_named(std::string_view name);

} // namespace sundrift::input
