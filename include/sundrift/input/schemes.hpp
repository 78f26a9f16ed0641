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
    /// Whether a manual throttle would take a source of the boost's for itself.
    bool is_throttle(const Source& source) const;
    /// Whether something on a device works the control, be the throttle manual or not.
    bool works(Control control, Device device) const;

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

/// What lets a raw joystick drive before it has been set up: its first axis steers, and buttons boost, brake
/// and pause. One that has a part in `chosen`, as a wheel's pedals do, only fills their gaps.
Bindings guessed_bindings(const Bindings& chosen, const std::string& raw_model);

} // namespace sundrift::input
