#pragma once

#include "art_order.hpp"
#include "lookout.hpp"
#include "race_sound.hpp"

namespace sundrift::game {

/// A replay with a camera and a HUD on one of its cars.
class StagedReplay {
public:
    /// The art and the options must outlive it.
    StagedReplay(std::shared_ptr<const replay::Screening> screening, const render::Art& art,
                 const render::ViewOptions& options);
    StagedReplay(const StagedReplay&) = delete;
    StagedReplay& operator=(const StagedReplay&) = delete;

    /// Goes on by one tick, unless it is at the end.
    void step();
    /// Goes to the nearest tick that there is, with the camera settled on an entrant.
    void cut_to(int tick, std::size_t entrant, render::Viewpoint viewpoint);

    const std::shared_ptr<const replay::Screening>& screening() const { return screening_; }
    RaceFeed feed() const { return {screening_->setup, playback_.state(), playback_.events()}; }
    HeardRace heard() const { return {screening_->setup, playback_.state(), {&entrant_, 1}}; }
    int tick() const { return playback_.state().tick; }
    int last_tick() const { return playback_.last_tick(); }
    std::size_t entrant() const { return entrant_; }
    Lookout& lookout() const { return *lookout_; }

private:
    std::shared_ptr<const replay::Screening> screening_;
    const render::Art& art_;
    const render::ViewOptions& options_;
    replay::Playback playback_;
    std::size_t entrant_ = 0;
    std::unique_ptr<Lookout> lookout_;
    ArtOrder art_order_;
    Splits sectors_;
};

} // namespace sundrift::game
