#include "commands.hpp"
#include "json_output.hpp"
#include "sundrift/track/compiler.hpp"

#include <fmt/core.h>

#include <ostream>

namespace sundrift::app {

void check(const Invocation& invocation, const std::filesystem::path& file) {
    const track::Catalogue& catalogue = invocation.content.catalogue;
    const track::TrackFile track = track::read_track(file, catalogue.themes());
    const track::Road road = track::compile_road(track);
    if (track.exits) {
        track::compile_course(track, catalogue.tracks()); // throws if they lead nowhere
    }
    // JSON has no infinity, so a straight road reports a radius that no bend could be told from.
    constexpr double straight = 1e6;
    const double radius = std::min(straight, road.min_radius());
    if (invocation.json) {
        print(invocation.output, {{"name", road.name},
                                  {"closed", road.closed},
                                  {"length_m", reported(road.length)},
                                  {"min_radius_m", reported(radius)}});
        return;
    }
    invocation.output << fmt::format(
        "{}: {} of {:.0f} m, {}\n", road.name, road.closed ? "a circuit" : "an open road", road.length,
        radius < straight ? fmt::format("tightest bend {:.0f} m", radius) : "with no bends");
}

} // namespace sundrift::app
