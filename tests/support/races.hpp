#pragma once

#include "sundrift/sim/race.hpp"
#include "support/tracks.hpp"

#include <algorithm>

namespace sundrift::test {

inline const sim::Garage& garage() {
    static const sim::Garage loaded = sim::read_garage(assets_folder());
    return loaded;
}

inline const sim::Handling& handling() {
    return garage().models.front().handling;
}

/// A race of identical cars, the first of them a player's.
inline sim::RaceSetup setup_on(track::Course course, std::size_t cars = 1, sim::Mode mode = sim::Mode::race) {
    const sim::CarModel& model = garage().models.front();
    sim::RaceSetup setup{.course = std::move(course), .garage = &garage(), .mode = mode};
    for (std::size_t index = 0; index < cars; ++index) {
        setup.entries.push_back({.name = "Car",
                                 .player = index == 0,
                                 .livery = model.livery,
                                 .handling = model.handling,
                                 .model = model.id});
    }
    return setup;
}

inline sim::RaceSetup pursuit_on(track::Course course) {
    sim::RaceSetup setup = setup_on(std::move(course), 2, sim::Mode::pursuit);
    setup.entries.back().handling = sim::quarry_handling(handling());
    setup.chase = {
        .seconds = 70, .head_start = 100, .strength = 6, .pace = 0.75, .weave = 1, .pickup_spacing = 300};
    return setup;
}

/// A race at its green light, whose cars a test places and drives itself.
struct Rig {
    explicit Rig(const sim::RaceSetup& race_setup)
        : setup(race_setup), state(sim::start_race(setup)), inputs(setup.entries.size()) {
        state.tick = 0;
    }

    sim::Car& car(std::size_t index = 0) { return state.entrants[index].car; }
    sim::Standing& standing(std::size_t index = 0) { return state.entrants[index].standing; }

    /// `distance` counts from the start line.
    void place(std::size_t index, double distance, double offset, double speed) {
        car(index).position = setup.course.advance({.offset = offset}, distance, {});
        car(index).speed.value = speed;
    }

    void tick() { sim::step(setup, state, inputs, events); }

    void run(double seconds) {
        for (int count = 0; count < seconds * ticks_per_second; ++count) {
            tick();
        }
    }

    /// Ticks until `done`, and gives the seconds that took. It gives up after ten minutes.
    template <class Done>
    double run_until(Done done) {
        const double began = state.time();
        while (!done() && state.time() < began + 600) {
            tick();
        }
        return state.time() - began;
    }

    std::ptrdiff_t count(sim::EventKind kind) const {
        return std::ranges::count(events, kind, &sim::Event::kind);
    }

    const sim::RaceSetup& setup;
    sim::RaceState state;
    std::vector<CarInput> inputs;
    sim::Events events;
};

} // namespace sundrift::test
