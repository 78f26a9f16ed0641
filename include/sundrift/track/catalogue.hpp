#pragma once

#include "sundrift/track/track_file.hpp"

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace sundrift::track {

/// The themes and tracks that come with the game. Tracks point into it, so it stays where it is made.
class Catalogue {
public:
    /// Throws `FileError`.
    explicit Catalogue(const std::filesystem::path& assets);
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;

    std::span<const Theme> themes() const { return themes_; }
    /// The stages that begin a tour, then those that forks lead to, then the circuits; each in order of id.
    std::span<const TrackFile> tracks() const { return tracks_; }
    /// Whether some fork leads to it.
    bool is_an_exit(const TrackFile& track) const;
    /// Null if no track has that id.
    const TrackFile* find(std::string_view id) const;

private:
    std::vector<Theme> themes_;
    std::vector<TrackFile> tracks_;
};

} // namespace sundrift::track
