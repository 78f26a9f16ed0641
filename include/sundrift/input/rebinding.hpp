#pragma once

#include "sundrift/input/schemes.hpp"

// Changes of bindings. None leaves a player without a control that they need.
namespace sundrift::input {

/// A control that had the source which another asked for.
struct Conflict {
    SchemeId scheme{};
    Control control{};
    std::optional<Source> instead; ///< what it got in exchange
    bool refused = false;          ///< it could not do without the source, so nothing has changed

    bool operator==(const Conflict&) const = default;
};

/// Binds a source in place of the control's others of the same kind. A control that had the source, in this
/// scheme or in one that shares the keyboard with it, gets one of this control's in exchange if there is one.
std::optional<Conflict> rebind(ControlSettings& settings, SchemeId id, Control control, const Source& source);

/// Puts back the usual bindings of one kind of device. Players who share the keyboard give up any of those
/// keys. Tells whether that left any unable to drive, who then have their usual keys back too.
bool reset_bindings(ControlSettings& settings, SchemeId id, Device device);

} // namespace sundrift::input
