#include "race_flags.hpp"

#include "commands.hpp"
#include "sundrift/platform/folders.hpp"
#include "sundrift/replay/ghost.hpp"
#include "sundrift/replay/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sundrift::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usual_circuit = "nine-gates";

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

const game::Case* case_named(const game::Content& content, const std::optional<std::string>& id) {
    const auto found = std::ranges::find(content.cases, id.value_or(""), &game::Case::id);
    if (id && found == content.cases.end()) {
        throw UsageError(
            fmt::format("--case: \"{}\" is not one of: {}", *id, ids_of<game::Case>(content.cases)));
    }
    return id ? &*found : nullptr;
}

/// The mode that the flags name, or that only one of them makes sense in.
std::optional<sim::Mode> mode_of(const RaceFlags& flags) {
    const auto only_in = [&flags](sim::Mode mode, std::string_view flag) {
        if (flags.mode.value_or(mode) != mode || (flags.ghost && flags.pursuit)) {
            throw UsageError(fmt::format("{} is for --mode {}", flag, sim::name_of(mode)));
        }
        return mode;
    };
    return flags.ghost     ? only_in(sim::Mode::trial, "--ghost")
           : flags.pursuit ? only_in(sim::Mode::pursuit, "--case")
                           : flags.mode;
}

const track::TrackFile& usual_track(const game::Content& content, const game::RaceRequest& request) {
    if (sim::rules_of(request.mode).tours) {
        return content.tour();
    }
    if (request.mode == sim::Mode::pursuit) {
        return *(request.pursuit != nullptr ? *request.pursuit : content.cases.front()).track;
    }
    const track::TrackFile* circuit = content.catalogue.find(usual_circuit);
    return circuit != nullptr ? *circuit : *content.cups.front().circuits.front();
}

/// A request with its track, its mode, and its case or ghost.
game::RaceRequest contest_for(const Invocation& invocation, const RaceFlags& flags) {
    const game::Content& content = invocation.content;
    const std::optional<sim::Mode> mode = mode_of(flags);
    game::RaceRequest request{.mode = mode.value_or(sim::Mode::arcade),
                              .pursuit = case_named(content, flags.pursuit)};
    if (flags.ghost) {
        request =
            game::trial_against(content.screen(replay::read_replay(*flags.ghost), *flags.ghost), content);
    } else {
        request.track = usual_track(content, request);
    }
    if (flags.track) {
        const track::TrackFile* known = content.catalogue.find(*flags.track);
        request.track = known != nullptr ? *known
                                         : track::read_track(track_file_named(invocation, *flags.track),
                                                             content.catalogue.themes());
        request.mode = mode.value_or(known != nullptr ? game::usual_mode(*known) : sim::Mode::race);
    }
    return request;
}

void check_terms(const RaceFlags& flags, const game::RaceRequest& request, const game::Content& content) {
    const std::string_view mode = sim::name_of(request.mode);
    const bool solo = sim::rules_of(request.mode).company == sim::Company::nobody;
    if (flags.rivals > std::ssize(content.garage.rivals)) {
        throw UsageError(fmt::format("--rivals: there are at most {}", content.garage.rivals.size()));
    }
    if (solo && (flags.players > 1 || flags.rivals > 0)) {
        throw UsageError(
            fmt::format("{}: a {} is for one car", flags.players > 1 ? "--players" : "--rivals", mode));
    }
    if (flags.laps > 1 && !request.track.closed()) {
        throw UsageError(fmt::format("--laps: {} is an open road, which is driven once", request.track.name));
    }
    if (flags.ghost) {
        if (const auto cause =
                replay::unfit_as_ghost(request.ghost->replay, game::make_setup(request, content))) {
            throw FileError({*flags.ghost}, "cannot be a ghost here: " + *cause);
        }
    }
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
    const sim::CarModel* car = flags.car ? garage.find(*flags.car) : nullptr;
    if (flags.car && car == nullptr) {
        throw UsageError(
            fmt::format("--car: \"{}\" is not one of: {}", *flags.car, ids_of<sim::CarModel>(garage.models)));
    }
    game::RaceRequest request = contest_for(invocation, flags);
    request.difficulty = flags.difficulty;
    request.driver = flags.driver;
    request.seed = flags.seed;
    request.cars = {{.model = car, .gears = flags.gears}};
    game::set_players(request, flags.players, garage);
    if (flags.laps || !request.track.closed()) {
        request.laps = flags.laps;
    }
    request.rivals = flags.rivals;
    request.route = route_of(flags.route);
    request.catch_up = !flags.no_catch_up;
    request.traced = flags.trace.has_value();
    request.recorded = flags.record.has_value();
    check_terms(flags, request, invocation.content);
    return request;
}

game::RaceRequest headless_request_for(const Invocation& invocation, const RaceFlags& flags) {
    game::RaceRequest request = request_for(invocation, flags);
    request.driver = request.driver.value_or(ai::DriverKind::expert);
    request.seed = request.seed.value_or(1);
    return request;
}

} // namespace sundrift::app
