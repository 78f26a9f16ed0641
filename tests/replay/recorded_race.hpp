#pragma once

#include "sundrift/ai/field.hpp"
#include "sundrift/replay/recorder.hpp"
#include "sundrift/replay/replay_file.hpp"
#include "sundrift/replay/screening.hpp"
#include "support/races.hpp"

namespace sundrift::test {

/// A race of computer drivers that is written down as it goes.
struct RecordedRace {
    RecordedRace(const track::TrackFile& track, sim::Mode mode)
        : setup(setup_for(track, mode)), state(sim::start_race(setup)), field(setup, ai::DriverKind::expert),
          recorder(replay::terms_of(setup, {{track.id, track.text}}), setup.course, state),
          inputs(setup.entries.size()) {}

    static sim::RaceSetup setup_for(const track::TrackFile& track, sim::Mode mode) {
        return mode == sim::Mode::pursuit
                   ? pursuit_on(track::compile_course(track))
                   : setup_on(track::compile_course(track), mode == sim::Mode::race ? 5 : 1, mode);
    }

    void tick() {
        field.drive(setup, state, inputs);
        events.clear();
        sim::step(setup, state, inputs, events);
        recorder.record(inputs, state, events);
    }

    replay::Replay run(double until = 600) {
        while (!sim::everyone_done(state) && state.time() < until) {
            tick();
        }
        return recorder.replay(state);
    }

    sim::RaceSetup setup;
    sim::RaceState state;
    ai::Field field;
    replay::Recorder recorder;
    std::vector<CarInput> inputs;
    sim::Events events;
};

/// By way of its file's bytes.
inline replay::Screening screened(const replay::Replay& recorded) {
    return {replay::from_bytes(replay::to_bytes(recorded), "run.replay"), "run.replay", garage(),
            catalogue().themes()};
}

} // namespace sundrift::test
