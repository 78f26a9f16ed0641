#pragma once

#include "commands.hpp"
#include "json_output.hpp"
#include "sundrift/track/track_writer.hpp"

#include <string>

// What the commands that check and make tracks have in common.
namespace sundrift::app {

/// The same facts for scripts and for people.
struct TrackReport {
    Json json;
    std::string text;
};

/// Throws `FileError` for a track that does not compile.
TrackReport report_on(const track::TrackFile& track);

/// Saves the track, and tells of the copy that was kept of any file in its way.
TrackReport save_and_report(const track::TrackFile& track, const std::filesystem::path& file,
                            track::Maker maker);

void print(const Invocation& invocation, const TrackReport& report);

/// Null for no id. Throws `UsageError` for an unknown one.
const track::Theme* theme_for(const Invocation& invocation, const std::optional<std::string>& id);

} // namespace sundrift::app
