#pragma once

#include "sundrift/replay/replay.hpp"

#include <span>

namespace sundrift::replay {

/// `tracks` are those that the course was compiled from.
Terms terms_of(const sim::RaceSetup& setup, std::vector<TrackText> tracks);

/// Writes a race down as it goes.
class Recorder {
public:
    /// `start` is the grid, as the countdown begins.
    Recorder(Terms terms, const track::Course& course, const sim::RaceState& start);

    /// Call after each step, with what went into it and what came out.
    void record(std::span<const CarInput> inputs, const sim::RaceState& state,
                std::span<const sim::Event> events);
    /// Forgets all that came after a tick.
    void rewind_to(int tick);

    /// The race so far. `state` is the last that was recorded.
    Replay replay(const sim::RaceState& state) const;

private:
    void note(const sim::RaceState& state);

    Replay replay_;
    Snapshot scratch_;
};

} // namespace sundrift::replay
