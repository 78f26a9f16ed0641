#include "staged_race.hpp"

namespace sundrift::game {

StagedRace::StagedRace(const RaceRequest& request, const Content& content, const render::Art& art,
                       const render::ViewOptions& options, render::Viewpoint viewpoint)
    : race(request, content), art_order_(art) {
    for (std::size_t entrant = 0; entrant < race.players(); ++entrant) {
        players_.push_back(entrant);
        lookouts.emplace_back(race.feed(), art, options, entrant, viewpoint);
    }
}

void StagedRace::tick(std::span<const CarInput> people) {
    race.tick(people);
    follow();
}

void StagedRace::rewind() {
    race.rewind();
    follow();
}

void StagedRace::follow() {
    if (ghost_) {
        ghost_->seek(race.state().tick);
    }
    for (Lookout& lookout : lookouts) {
        lookout.tick(ghost());
    }
    art_order_.follow(race.feed(), players_, ghost_ ? &ghost_->car() : nullptr);
}

} // namespace sundrift::game
