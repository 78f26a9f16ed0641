#pragma once

#include "sundrift/editor/edits.hpp"

namespace sundrift::editor {

/// How an edit has changed the list of keyframes.
struct Renumbering {
    std::size_t index = 0;
    int added = 0; ///< 1, or -1 for one that was removed
};

/// Finishes a change of shape: all that stands along the road keeps its place between keyframes, or is
/// dropped if there is no room for it.
Edited refitted(track::TrackFile track, const Sketch& before, Renumbering change = {});

} // namespace sundrift::editor
