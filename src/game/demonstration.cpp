#include "demonstration.hpp"

namespace sundrift::game {

StagedRace& Demonstration::race() {
    constexpr double first_shown = 4; // s into the race, when the car is already at speed
    if (!race_) {
        const track::TrackFile& track = content_.catalogue.tracks().front();
        const RaceRequest request{.track = track,
                                  .mode = usual_mode(track),
                                  .driver = ai::DriverKind::expert,
                                  .seed = lots_.bits(),
                                  .route = random_route(lots_)};
        race_ = std::make_unique<StagedRace>(request, content_, art_);
        while (race_->race.state().time() < first_shown) {
            race_->tick({}, render::Viewpoint::chase);
        }
    }
    return *race_;
}

void Demonstration::tick() {
    if (race().race.own().standing.status != sim::Status::racing) {
        stop();
    }
    race().tick({}, render::Viewpoint::chase);
}

} // namespace sundrift::game
