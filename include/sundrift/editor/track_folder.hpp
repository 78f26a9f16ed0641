#pragma once

#include "sundrift/core/file_error.hpp"
#include "sundrift/track/track_file.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

// What the editor keeps in the user folder: `tracks`, and `unsaved` for work that has not been saved.
namespace sundrift::editor {

inline std::filesystem::path tracks_in(const std::filesystem::path& user_folder) {
    return user_folder / "tracks";
}

/// A track's name as small letters, digits and hyphens, which any file system takes.
std::string slug_of(std::string_view name);

/// A file in the folder that is named for the track, and is not there yet.
std::filesystem::path free_file_for(std::string_view name, const std::filesystem::path& folder);

/// Saves a track as a new file among the player's, and gives that. Throws `FileError`.
std::filesystem::path add_to_tracks(const track::TrackFile& track,
                                    const std::optional<std::filesystem::path>& user_folder);

/// An error's message without the folder that its file is in.
std::string without_folder(const FileError& error, const std::filesystem::path& file);

/// A file in the player's `tracks`.
struct OwnTrack {
    std::filesystem::path file;
    std::optional<track::TrackFile> track; ///< empty if it cannot be read
    std::string error;                     ///< why not
};

/// The newest first. A folder that cannot be read is listed as a file that cannot.
std::vector<OwnTrack> find_tracks(const std::optional<std::filesystem::path>& user_folder,
                                  std::span<const track::Theme> themes);

/// Work that was still unsaved when an editor last ran.
struct Draft {
    std::filesystem::path kept_in;
    std::optional<std::filesystem::path> meant_for; ///< empty if it has never been saved
    track::TrackFile track;
};

inline std::filesystem::path drafts_in(const std::filesystem::path& user_folder) {
    return user_folder / "unsaved";
}

/// A track file whose first line is a comment with the draft's format and the file that it is meant for.
std::string draft_text(const track::TrackFile& track, const std::optional<std::filesystem::path>& meant_for);
/// Throws `FileError`.
Draft read_draft(const std::filesystem::path& file, std::span<const track::Theme> themes);

struct Drafts {
    std::vector<Draft> found;        ///< the newest first
    std::vector<std::string> errors; ///< of those that cannot be read, which are left as they are
};

/// Those that a running editor has are left out.
Drafts find_drafts(const std::optional<std::filesystem::path>& user_folder,
                   std::span<const track::Theme> themes);

} // namespace sundrift::editor
