#include "sundrift/roadworks/importer.hpp"
#include "track_report.hpp"

#include <fmt/format.h>

namespace sundrift::app {

void import_track(const Invocation& invocation, const ImportFlags& flags) {
    if (std::error_code ignored; std::filesystem::equivalent(flags.file, flags.out, ignored)) {
        throw UsageError("--out names the file that is to be imported; give the track a file of its own");
    }
    if (flags.name && flags.name->size() > track::max_name_bytes) {
        throw UsageError(fmt::format("--name may be up to {} bytes long", track::max_name_bytes));
    }
    roadworks::ImportOptions options{
        .scale = flags.scale, .name = flags.name, .theme = theme_for(invocation, flags.theme)};
    if (flags.closed || flags.open) {
        options.closed = flags.closed;
    }
    const roadworks::ImportedTrack imported =
        roadworks::import_road(flags.file, options, invocation.content.catalogue.themes());

    TrackReport report = save_and_report(imported.track, flags.out, track::Maker::importer);
    report.json["scale"] = imported.scale;
    report.json["changes"] = Json::array();
    for (const roadworks::Change& change : imported.changes) {
        report.json["changes"].push_back(change.text);
        report.text += fmt::format("  {}\n", change.text);
    }
    print(invocation, report);
}

} // namespace sundrift::app
