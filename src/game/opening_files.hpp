#pragma once

#include "screen.hpp"

// What a file that is named on the command line, or dropped on the window, leads to.
namespace sundrift::game {

/// An empty circuit, or a straight open road, with a name that none of the player's tracks has.
track::TrackFile new_track(const Shared& shared, bool circuit);

/// The editor on a track, on unsaved work for it, or on an imported road. Throws `FileError`.
std::unique_ptr<Screen> open_in_editor(Shared& shared, const std::filesystem::path& file);
/// The editor on a new circuit; or, if there is unsaved work, the list that offers it.
std::unique_ptr<Screen> begin_editing(Shared& shared);
/// A replay goes to the viewer and anything else to the editor. A bad file only raises a notice, as does one
/// that the screen on show turns away.
Transition open_dropped(Shared& shared, Screen& showing, const std::filesystem::path& file);

} // namespace sundrift::game
