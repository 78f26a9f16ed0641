#include "sundrift/track/catalogue.hpp"

#include "sundrift/core/files.hpp"

#include <algorithm>

namespace sundrift::track {

Catalogue::Catalogue(const std::filesystem::path& assets) {
    for (const auto& file : files_in(assets / "themes", ".toml")) {
        themes_.push_back(read_theme(file));
    }
    std::ranges::sort(themes_, {}, &Theme::id);
    for (const auto& file : files_in(assets / "tracks", ".toml")) {
        tracks_.push_back(read_track(file, themes_));
    }
    if (tracks_.empty()) {
        throw FileError({assets / "tracks"}, "holds no tracks");
    }
    std::vector<TrackFile> sorted = tracks_;
    std::ranges::stable_sort(
        sorted, {}, [this](const TrackFile& track) { return std::pair(track.closed(), is_an_exit(track)); });
    tracks_ = std::move(sorted);
}

bool Catalogue::is_an_exit(const TrackFile& track) const {
    return std::ranges::any_of(tracks_, [&](const TrackFile& other) {
        return other.exits && (other.exits->left.id == track.id || other.exits->right.id == track.id);
    });
}

const TrackFile* Catalogue::find(std::string_view id) const {
    const auto found = std::ranges::find(tracks_, id, &TrackFile::id);
    return found == tracks_.end() ? nullptr : &*found;
}

} // namespace sundrift::track
