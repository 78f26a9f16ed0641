#include "sundrift/replay/screening.hpp"

#include "bytes.hpp"
#include "contents.hpp"
#include "snapshot.hpp"
#include "sundrift/replay/recorder.hpp"
#include "sundrift/sim/race.hpp"
#include "sundrift/track/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace sundrift::replay {
namespace {

track::Course course_of(const Terms& terms, const std::filesystem::path& file,
                        std::span<const track::Theme> themes) {
    std::vector<track::TrackFile> tracks;
    for (const TrackText& track : terms.tracks) {
        tracks.push_back(track::parse_track(
            track.text, fmt::format("{} (its track {})", file.string(), track.id), themes));
        tracks.back().id = track.id;
    }
    return track::compile_course(tracks.front(), std::span(tracks).subspan(1));
}

sim::RaceSetup setup_of(const Terms& terms, track::Course course, const sim::Garage& garage) {
    sim::RaceSetup setup{.course = std::move(course),
                         .garage = &garage,
                         .mode = terms.mode,
                         .difficulty = terms.difficulty,
                         .laps = terms.laps,
                         .seed = terms.seed,
                         .timed = terms.timed,
                         .chase = terms.chase};
    for (const Runner& runner : terms.runners) {
        // Handling is never stored, so a replay cannot bring a faster car than the game has.
        const sim::CarModel* model = garage.find(runner.model);
        const sim::Handling& handling = (model != nullptr ? *model : garage.models.front()).handling;
        const bool quarry = terms.mode == sim::Mode::pursuit && setup.entries.size() != sim::hunter;
        setup.entries.push_back({.name = runner.name,
                                 .player = runner.player,
                                 .livery = {body_named(garage, runner.body), runner.paint},
                                 .handling = quarry ? sim::quarry_handling(handling) : handling,
                                 .gears = runner.gears,
                                 .model = runner.model});
    }
    return setup;
}

/// A replay's last state, once all of its poses are known to fit.
sim::RaceState ending_of(const Replay& replay, const sim::RaceSetup& setup,
                         std::span<const sim::BodyId> bodies) {
    sim::RaceState state{.tick = replay.last_tick};
    Reel::Cursor cursor;
    for (std::size_t index = 0; index < replay.poses.size(); ++index) {
        restore(replay.poses.read(index, cursor), setup, bodies, state);
    }
    restore(replay.last_pose, setup, bodies, state);
    for (std::size_t index = 0; index < state.entrants.size(); ++index) {
        sim::Standing& standing = state.entrants[index].standing;
        const sim::Standing posed = std::exchange(standing, replay.standings[index]);
        standing.place = posed.place;
        standing.next_gate = posed.next_gate;
        standing.distance = posed.distance;
    }
    return state;
}

std::optional<std::string> doubt_about(const Replay& replay, const sim::RaceSetup& setup) {
    if (replay.rules != sim::rules_version) {
        return fmt::format("it was driven under rules version {}, and this game has version {}", replay.rules,
                           sim::rules_version);
    }
    if (replay.course != stamp_of(setup.course)) {
        return "this game builds its course differently";
    }
    if (replay.terms.cars_stamp != cars_stamp_of(setup)) {
        return "this game has other cars";
    }
    return std::nullopt;
}

/// Runs the inputs again, and throws unless they give all that is recorded.
void verify(const Replay& replay, const sim::RaceSetup& setup, const std::filesystem::path& file) {
    sim::RaceState state = sim::start_race(setup);
    Recorder recorder(replay.terms, setup.course, state);
    sim::Events events;
    for (std::span inputs = replay.inputs; !inputs.empty(); inputs = inputs.subspan(setup.entries.size())) {
        events.clear();
        sim::step(setup, state, inputs.first(setup.entries.size()), events);
        recorder.record(inputs.first(setup.entries.size()), state, events);
        const auto ticks = static_cast<std::size_t>(state.tick - first_tick);
        if (ticks % ticks_per_second == 0 &&
            replay.hashes[ticks / ticks_per_second] != sim::state_hash(state)) {
            throw FileError({file}, fmt::format("has been altered: by {:.0f} s its inputs give another race",
                                                state.time()));
        }
    }
    Replay again = recorder.replay(state);
    again.assists = replay.assists;
    if (contents_of(again) != contents_of(replay)) {
        throw FileError({file}, "has been altered: its poses or its result are not what its inputs give");
    }
}

} // namespace

Screening::Screening(Replay recorded, const std::filesystem::path& file, const sim::Garage& garage,
                     std::span<const track::Theme> themes)
    : replay(std::move(recorded)),
      setup(setup_of(replay.terms, course_of(replay.terms, file, themes), garage)),
      doubt(doubt_about(replay, setup)) {
    for (const std::string& name : replay.terms.bodies) {
        bodies.push_back(body_named(garage, name));
    }
    try {
        ending = ending_of(replay, setup, bodies);
    } catch (const Malformed& error) {
        throw FileError({file}, fmt::format("is damaged: {}", error.what()));
    }
    if (!doubt) {
        verify(replay, setup, file);
    }
}

} // namespace sundrift::replay
