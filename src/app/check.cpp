#include "sundrift/track/compiler.hpp"
#include "track_report.hpp"

namespace sundrift::app {

void check(const Invocation& invocation, const std::filesystem::path& file) {
    const track::Catalogue& catalogue = invocation.content.catalogue;
    const track::TrackFile track = track::read_track(file, catalogue.themes());
    const TrackReport report = report_on(track);
    if (track.exits) {
        track::compile_course(track, catalogue.tracks()); // throws if they lead nowhere
    }
    print(invocation, report);
}

} // namespace sundrift::app
