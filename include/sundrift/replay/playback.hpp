#pragma once

#include "sundrift/replay/screening.hpp"

namespace sundrift::replay {

/// Shows any tick of a replay, from its poses alone.
class Playback {
public:
    /// It begins on the grid. The screening must outlive it.
    explicit Playback(const Screening& screening);

    /// Goes to the nearest tick that there is. Nothing happens on the way.
    void seek(int tick);
    /// Goes on by one tick, unless it is at the end.
    void step();

    int last_tick() const;
    const sim::RaceState& state() const { return state_; }
    /// Of the last step.
    const sim::Events& events() const { return events_; }

private:
    void load(std::size_t pose);

    const Screening& screening_;
    Reel::Cursor cursor_;
    std::optional<std::size_t> loaded_; ///< the pose that `earlier_` shows; `later_` is the next
    sim::RaceState earlier_;
    sim::RaceState later_;
    sim::RaceState state_;
    sim::Events events_;
};

} // namespace sundrift::replay
