#pragma once

#include "sundrift/render/draw_list.hpp"

// A frame has two layers: its scenes, which are nearly all the work of painting it, and the HUDs and menus
// that lie over them. Only the first need be painted small when time is short.
namespace sundrift::render {

/// Follows each scene in a list. To a back end it is a scissor like any other.
inline constexpr Scissor end_of_scene{{-1, -1, 0, 0}};

/// The number of commands up to the end of the last scene; 0 if there is none.
inline std::size_t scenes_length(const DrawList& list) {
    std::size_t length = list.size();
    while (length > 0 && list[length - 1] != DrawCommand(end_of_scene)) {
        --length;
    }
    return length;
}

} // namespace sundrift::render
