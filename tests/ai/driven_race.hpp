#pragma once

#include "sundrift/ai/field.hpp"
#include "support/races.hpp"

namespace sundrift::test {

/// A race with a computer driver in every car: one of `kind` in the first, and rivals in the rest.
struct DrivenRace : Rig {
    DrivenRace(const sim::RaceSetup& race_setup, ai::DriverKind kind) : Rig(race_setup), field(setup, kind) {}

    void choose_inputs() { field.drive(setup, state, inputs); }

    /// Calls `watch` before each tick.
    template <class Watch>
    void race(Watch watch) {
        run_until([&] {
            choose_inputs();
            watch();
            return sim::everyone_done(state);
        });
    }

    void race() {
        race([] {});
    }

    ai::Field field;
};

} // namespace sundrift::test
