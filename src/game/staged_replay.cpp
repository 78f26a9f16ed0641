#include "staged_replay.hpp"

namespace sundrift::game {

StagedReplay::StagedReplay(std::shared_ptr<const replay::Screening> screening, const render::Art& art,
                           const render::ViewOptions& options)
    : screening_(std::move(screening)), art_(art), options_(options), playback_(*screening_),
      art_order_(art) {
    // Laps are in every pose, but a trial's sectors are known only to one who has watched them all.
    while (screening_->setup.mode == sim::Mode::trial && tick() < last_tick()) {
        playback_.step();
        sectors_.follow(feed(), 0, nullptr);
    }
    cut_to(replay::first_tick, 0, render::Viewpoint::chase);
}

void StagedReplay::step() {
    if (tick() < last_tick()) {
        playback_.step();
        lookout_->tick();
        art_order_.follow(feed(), {&entrant_, 1});
    }
}

void StagedReplay::cut_to(int tick, std::size_t entrant, render::Viewpoint viewpoint) {
    constexpr int settling_ticks = ticks_per_second;
    const int target = std::clamp(tick, replay::first_tick, last_tick());
    playback_.seek(target - settling_ticks);
    entrant_ = entrant;
    lookout_ = std::make_unique<Lookout>(feed(), art_, options_, entrant, viewpoint);
    lookout_->view.mark_the_leader();
    lookout_->hud.point_at_the_leader();
    lookout_->hud.recall(sectors_);
    while (playback_.state().tick < target) {
        step();
    }
}

} // namespace sundrift::game
