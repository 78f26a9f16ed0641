#include "sundrift/replay/recorder.hpp"

#include "snapshot.hpp"

namespace sundrift::replay {

Terms terms_of(const sim::RaceSetup& setup, std::vector<TrackText> tracks) {
    Terms terms{std::move(tracks), setup.mode,  setup.difficulty, setup.laps,
                setup.seed,        setup.timed, setup.chase};
    for (const sim::Entry& entry : setup.entries) {
        terms.runners.push_back({entry.name, entry.player, entry.model,
                                 setup.garage->body(entry.livery.body).name, entry.livery.paint,
                                 entry.gears});
    }
    for (const sim::Body& body : setup.garage->bodies) {
        terms.bodies.push_back(body.name);
    }
    terms.cars_stamp = cars_stamp_of(setup);
    return terms;
}

Recorder::Recorder(Terms terms, const track::Course& course, const sim::RaceState& start)
    : replay_{.terms = std::move(terms), .course = stamp_of(course)} {
    note(start);
}

void Recorder::note(const sim::RaceState& state) {
    const int ticks = state.tick - first_tick;
    if (ticks % ticks_per_second == 0) {
        replay_.hashes.push_back(sim::state_hash(state));
    }
    if (ticks % ticks_between_poses == 0) {
        take_snapshot(state, scratch_);
        replay_.poses.add(scratch_);
    }
}

void Recorder::record(std::span<const CarInput> inputs, const sim::RaceState& state,
                      std::span<const sim::Event> events) {
    replay_.inputs.insert(replay_.inputs.end(), inputs.begin(), inputs.end());
    for (const sim::Event& event : events) {
        replay_.events.push_back({state.tick, event});
    }
    note(state);
}

void Recorder::rewind_to(int tick) {
    const auto ticks = static_cast<std::size_t>(tick - first_tick);
    replay_.inputs.resize(ticks * replay_.terms.runners.size());
    replay_.hashes.resize(ticks / ticks_per_second + 1);
    replay_.poses.keep(ticks / ticks_between_poses + 1);
    while (!replay_.events.empty() && replay_.events.back().tick > tick) {
        replay_.events.pop_back();
    }
}

Replay Recorder::replay(const sim::RaceState& state) const {
    Replay replay = replay_;
    replay.last_tick = state.tick;
    take_snapshot(state, replay.last_pose);
    for (const sim::Entrant& entrant : state.entrants) {
        replay.standings.push_back(entrant.standing);
    }
    replay.last_hash = sim::state_hash(state);
    return replay;
}

} // namespace sundrift::replay
