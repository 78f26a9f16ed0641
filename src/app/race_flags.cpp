#include "race_flags.hpp"

#include "commands.hpp"
#include "sundrift/platform/folders.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sundrift::app {
namespace {

namespace fs = std::filesystem;

template <class Thing>
std::string ids_of(std::span<const Thing> things) {
    std::string ids;
    for (const Thing& thing : things) {
        ids += (ids.empty() ? "" : ", ") + thing.id;
    }
    return ids;
}

/// The file that a name stands for: itself, or one of the player's own tracks.
fs::path track_file_named(const Invocation& invocation, const std::string& name) {
    std::error_code ignored;
    fs::path given = name;
    if (given.has_extension() || given.has_parent_path() || fs::exists(given, ignored)) {
        return given;
    }
    const std::optional<fs::path> data =
        invocation.data_folder ? invocation.data_folder : platform::user_folder();
    if (data && fs::exists(*data / "tracks" / (name + ".toml"), ignored)) {
        return *data / "tracks" / (name + ".toml");
    }
    throw UsageError(fmt::format("--track: \"{}\" is neither a file nor one of: {}", name,
                                 ids_of(invocation.content.catalogue.tracks())));
}

void choose_track(const Invocation& invocation, const RaceFlags& flags, game::RaceRequest& request) {
    const track::Catalogue& catalogue = invocation.content.catalogue;
    const auto suits_the_mode = [&](const track::TrackFile& track) {
        return game::usual_mode(track) == flags.mode.value_or(sim::Mode::arcade);
    };
    const track::TrackFile* known = nullptr;
    if (flags.track) {
        known = catalogue.find(*flags.track);
    } else {
        const auto first = std::ranges::find_if(catalogue.tracks(), suits_the_mode);
        known = first != catalogue.tracks().end() ? &*first : &catalogue.tracks().front();
    }
    request.track = known != nullptr
                        ? *known
                        : track::read_track(track_file_named(invocation, *flags.track), catalogue.themes());
    request.mode = flags.mode.value_or(known != nullptr ? game::usual_mode(*known) : sim::Mode::race);
}

std::vector<track::Side> route_of(const std::string& letters) {
    std::vector<track::Side> route;
    for (const char letter : letters) {
        if (std::string_view("LlRr").find(letter) == std::string_view::npos) {
            throw UsageError(fmt::format("--route: \"{}\" may hold only the letters L and R", letters));
        }
        route.push_back(letter == 'R' || letter == 'r' ? track::Side::right : track::Side::left);
    }
    return route;
}

} // namespace

game::RaceRequest request_for(const Invocation& invocation, const RaceFlags& flags) {
    const sim::Garage& garage = invocation.content.garage;
    game::RaceRequest request{
        .difficulty = flags.difficulty,
        .driver = flags.driver,
        .seed = flags.seed,
        .car = flags.car ? garage.find(*flags.car) : nullptr,
        .gears = flags.gears,
        .laps = flags.laps,
        .rivals = flags.rivals,
        .route = route_of(flags.route),
        .traced = flags.trace.has_value(),
    };
    if (flags.car && request.car == nullptr) {
        throw UsageError(
            fmt::format("--car: \"{}\" is not one of: {}", *flags.car, ids_of<sim::CarModel>(garage.models)));
    }
    if (flags.rivals > std::ssize(garage.rivals)) {
        throw UsageError(fmt::format("--rivals: there are at most {}", garage.rivals.size()));
    }
    choose_track(invocation, flags, request);
    if (flags.laps > 1 && !request.track.closed()) {
        throw UsageError(fmt::format("--laps: {} is an open road, which is driven once", request.track.name));
    }
    return request;
}

game::RaceRequest headless_request_for(const Invocation& invocation, const RaceFlags& flags) {
    game::RaceRequest request = request_for(invocation, flags);
    request.driver = request.driver.value_or(ai::DriverKind::expert);
    request.seed = request.seed.value_or(1);
    return request;
}

} // namespace sundrift::app
