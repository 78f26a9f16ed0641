#include "sundrift/track/catalogue.hpp"

#include "sundrift/core/files.hpp"

#include <algorithm>

namespace sundrift::track {

Catalogue::Catalogue(const std::filesystem::path& assets) {
    for (const auto& file : files_in(assets / "themes", ".toml")) {
        themes_.push_back(read_theme(file));
    }
    for (const auto& file : files_in(assets / "tracks", ".toml")) {
        tracks_.push_back(read_track(file, themes_));
    }
    if (tracks_.empty()) {
        throw FileError({assets / "tracks"}, "holds no tracks");
    }
    std::ranges::stable_sort(tracks_, {}, &TrackFile::closed);
}

const TrackFile* Catalogue::find(std::string_view id) const {
    const auto found = std::ranges::find(tracks_, id, &TrackFile::id);
    return found == tracks_.end() ? nullptr : &*found;
}

} // namespace sundrift::track
