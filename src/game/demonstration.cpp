#include "demonstration.hpp"

namespace sundrift::game {

void Demonstration::begin(const track::TrackFile& track, sim::Mode mode) {
    constexpr double first_shown = 4; // s into the race, when the car is already at speed
    const RaceRequest request{.track = track,
                              .mode = mode,
                              .driver = ai::DriverKind::expert,
                              .seed = lots_.bits(),
                              .route = random_route(lots_)};
    race_ = std::make_unique<StagedRace>(request, content_, art_, options_);
    while (race_->race.state().time() < first_shown) {
        race_->tick();
    }
}

StagedRace& Demonstration::race() {
    if (!race_) {
        begin(content_.tour(), sim::Mode::arcade);
    }
    return *race_;
}

void Demonstration::show(const track::TrackFile& track) {
    // Ids tell only the game's own tracks apart.
    const auto is_on_it = [&](const Race& run) {
        return run.request().mode == sim::Mode::arcade
                   ? run.stages_reached().back() == track.id && content_.ships(track.id, track.text)
                   : run.request().track.text == track.text;
    };
    if (!race_ || !is_on_it(race_->race)) {
        begin(track, sim::Mode::trial);
    }
}

void Demonstration::tick() {
    if (race().race.own().standing.status != sim::Status::racing) {
        stop();
    }
    race().tick();
}

} // namespace sundrift::game
