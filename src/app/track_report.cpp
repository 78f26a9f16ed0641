#include "track_report.hpp"

#include "sundrift/core/spelling.hpp"
#include "sundrift/track/compiler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

namespace sundrift::app {
namespace {

/// A name may hold line breaks and escape codes, which a terminal would act on.
std::string on_one_line(std::string name) {
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter < ' '; }, ' ');
    return name;
}

} // namespace

TrackReport report_on(const track::TrackFile& track) {
    const track::Road road = track::compile_road(track);
    // JSON has no infinity, so a straight road reports a radius that no bend could be told from.
    constexpr double straight = 1e6;
    const double radius = std::min(straight, road.min_radius());
    return {{{"name", road.name},
             {"closed", road.closed},
             {"length_m", reported(road.length)},
             {"min_radius_m", reported(radius)}},
            fmt::format("{}: {} of {:.0f} m, {}\n", on_one_line(road.name),
                        road.closed ? "a circuit" : "an open road", road.length,
                        radius < straight ? fmt::format("tightest bend {:.0f} m", radius) : "with no bends")};
}

TrackReport save_and_report(const track::TrackFile& track, const std::filesystem::path& file,
                            track::Maker maker) {
    TrackReport report = report_on(track);
    report.json["theme"] = track.theme->id;
    if (const auto copy = track::save_track(file, track.text, maker)) {
        report.json["kept"] = copy->string();
        report.text = fmt::format("The file that was there is kept as {}\n{}", copy->string(), report.text);
    }
    return report;
}

void print(const Invocation& invocation, const TrackReport& report) {
    if (invocation.json) {
        print(invocation.output, report.json);
    } else {
        invocation.output << report.text;
    }
}

const track::Theme* theme_for(const Invocation& invocation, const std::optional<std::string>& id) {
    if (!id) {
        return nullptr;
    }
    std::vector<std::string_view> ids;
    for (const track::Theme& theme : invocation.content.catalogue.themes()) {
        if (theme.id == *id) {
            return &theme;
        }
        ids.emplace_back(theme.id);
    }
    throw UsageError(fmt::format("--theme: unknown theme \"{}\"{}; the choices are: {}", *id,
                                 suggestion_for(*id, ids), fmt::join(ids, ", ")));
}

} // namespace sundrift::app
