#pragma once

#include "sundrift/replay/playback.hpp"

#include <memory>

namespace sundrift::replay {

/// Why a replay's first player cannot be raced as a ghost; empty if it can.
std::optional<std::string> unfit_as_ghost(const Replay& replay, const sim::RaceSetup& setup);

/// An earlier run, shown beside a race. It is no part of the race's state, so nothing can touch it or be
/// towed by it.
class Ghost {
public:
    explicit Ghost(std::shared_ptr<const Screening> run);

    void seek(int tick) { playback_.seek(tick); }
    const sim::Car& car() const { return playback_.state().entrants.front().car; }
    /// Whether its recording goes on to a tick.
    bool lasts_to(int tick) const { return tick <= playback_.last_tick(); }

    /// The seconds by which a car that is `distance` from the start line at `time` is behind it.
    double lead_over(double distance, double time) const;
    bool verified() const { return !run_->doubt; }
    /// As its race ended.
    const sim::Standing& standing() const { return run_->replay.standings.front(); }

private:
    std::shared_ptr<const Screening> run_;
    Playback playback_;
    std::vector<double> furthest_; ///< that it had got by each pose from the green light on
};

} // namespace sundrift::replay
