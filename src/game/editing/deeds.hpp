#pragma once

#include "screen.hpp"

namespace sundrift::game::editing {

/// What a key, a pad's button or a button on the screen asks the editor for.
enum class Deed : std::uint8_t {
    road_tool, ///< the four are in the order of `editor::Tool`
    checkpoint_tool,
    district_tool,
    landmark_tool,
    previous_tool,
    next_tool,
    undo,
    redo,
    save,
    drive,
    leave,
    erase,
    less, ///< lowers a point, or turns the brush
    more,
    zoom_in,
    zoom_out,
    fit,
    settings, ///< passes the keys or the pad to the side panel, and back
};

/// Whether a key that is held does it again and again.
inline bool repeats(Deed deed) {
    return deed == Deed::undo || deed == Deed::redo || (deed >= Deed::less && deed <= Deed::zoom_out);
}

/// Letters go by what is printed on the key, and all else by its place.
std::optional<Deed> deed_of(const input::KeyChanged& key);
std::optional<Deed> deed_of(input::PadButton button);
/// What to press, on the device last used. Empty if it has nothing for that.
std::string shortcut_for(const Shared& shared, Deed deed);

} // namespace sundrift::game::editing
