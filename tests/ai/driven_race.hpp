#pragma once

#include "sundrift/ai/driver.hpp"
#include "support/races.hpp"

namespace sundrift::test {

/// A race with a computer driver in every car: one of `kind` in the first, and rivals in the rest.
struct DrivenRace : Rig {
    DrivenRace(const sim::RaceSetup& race_setup, ai::DriverKind kind)
        : Rig(race_setup), line(setup.course, setup.entries[0].handling) {
        drivers.emplace_back(kind, setup, 0);
        for (std::size_t rival = 1; rival < setup.entries.size(); ++rival) {
            drivers.emplace_back(ai::DriverKind::expert, setup, rival, ai::rival_pace(setup, rival));
        }
    }

    void choose_inputs() {
        for (std::size_t index = 0; index < drivers.size(); ++index) {
            inputs[index] = drivers[index].drive(setup, state, line);
        }
    }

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

    ai::DrivingLine line;
    std::vector<ai::Driver> drivers;
};

} // namespace sundrift::test
