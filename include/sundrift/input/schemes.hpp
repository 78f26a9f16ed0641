#pragma once

#include "sundrift/input/actions.hpp"
#include "sundrift/input/source.hpp"
#include "sundrift/input/steering.hpp"

#include <map>
#include <vector>

namespace sundrift::input {

/// The sources that work each control.
struct Bindings {
    std::array<std::vector<Source>, all_controls.size()> sources;

    std::vector<Source>& operator[](Control control) { return sources[static_cast<std::size_t>(control)]; }
    const std::vector<Source>& operator[](Control control) const {
        return sources[static_cast<std::size_t>(control)];
    }
    /// The first control that a movement of the source would work.
    std::optional<Control> control_of(const Source& source) const;
    bool uses(std::string_view raw_model) const;

    bool operator==(const Bindings&) const = default;
};

/// How one player drives.
struct Scheme {
    Bindings bindings;
    Feel feel;
    bool manual_throttle =
        false;                ///< while it is off, a source that the throttle shares with the boost boosts
    bool mouse = false;       ///< steers
    bool motion = false;      ///< rolling the pad steers
    double motion_range = 30; ///< degrees of roll for full lock
    bool motion_inverted = false;
    double rumble = 0.7; ///< 0..1

    bool operator==(const Scheme&) const = default;
};

/// 0 is for someone who plays alone, and 1 to 4 are for those who share a screen and a keyboard.
using SchemeId = std::size_t;
inline constexpr SchemeId solo_scheme = 0;
inline constexpr std::size_t scheme_count = 1 + most_players;

Scheme usual_scheme(SchemeId id);

struct ControlSettings {
    ControlSettings();

    /// The share of a stick's or a wheel's travel that does not steer.
    double dead_zone(const PadInfo& pad) const;

    std::array<Scheme, scheme_count> schemes;
    std::map<std::string, double> dead_zones; ///< by model, where it is not the usual one

    bool operator==(const ControlSettings&) const = default;
};

/// A scheme's bindings. One that has no wheel of its own can use that of the solo scheme.
Bindings bindings_for(const ControlSettings& settings, SchemeId id);

/// Lets a raw joystick drive before it has been set up: its first axis steers, and its first buttons boost
/// and brake, unless the bindings have other plans for them.
void guess_bindings(Bindings& bindings, const std::string& raw_model);

/// Puts back the usual bindings of one kind of device. Players who share the keyboard give up any of those
/// keys.
void reset_bindings(ControlSettings& settings, SchemeId id, Device device);

/// A control that gave up a source to another.
struct Conflict {
    SchemeId scheme{};
    Control control{};
    std::optional<Source> instead; ///< what it got in exchange

    bool operator==(const Conflict&) const = default;
};

/// Binds a source in place of the control's others of the same kind. A control that had the source, in this
/// scheme or in one that shares the keyboard with it, gets one of those in exchange.
std::optional<Conflict> rebind(ControlSettings& settings, SchemeId id, Control control, const Source& source);

} // namespace sundrift::input
