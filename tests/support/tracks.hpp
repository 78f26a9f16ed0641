#pragma once

#include "sundrift/track/catalogue.hpp"
#include "sundrift/track/compiler.hpp"
#include "support/folders.hpp"

#include <string>

namespace sundrift::test {

inline const track::Catalogue& catalogue() {
    static const track::Catalogue loaded(assets_folder());
    return loaded;
}

/// A track from the whole text of a file, which errors call "typed.toml".
inline track::TrackFile track_from_file_text(const std::string& text) {
    const ScratchFolder folder;
    return track::read_track(folder.write("typed.toml", text), catalogue().themes());
}

/// The same with the first three lines (format, name and theme) supplied.
inline track::TrackFile track_from(const std::string& body) {
    return track_from_file_text("format = 1\nname = \"Test\"\ntheme = \"coast\"\n" + body);
}

inline track::Course course_from(const std::string& body) {
    return track::compile_course(track_from(body));
}

inline track::Course course_named(const std::string& id) {
    return track::compile_course(*catalogue().find(id));
}

/// Every stage that the forks lead to from this one.
inline track::Course tour_from(const std::string& id) {
    return track::compile_course(*catalogue().find(id), catalogue().tracks());
}

inline const std::string long_straight = "section = [{ length = 4000, district = \"beach\" }]";
/// About 1.2 km round, with a checkpoint half way.
inline const std::string small_ring = "points = [[0,0,200], [141,2,141], [200,4,0], [141,2,-141], [0,0,-200],"
                                      "[-141,0,-141], [-200,0,0], [-141,0,141]]\n"
                                      "districts = [\"beach\"]\ncheckpoint = [{ distance = 600 }]\n";

} // namespace sundrift::test
