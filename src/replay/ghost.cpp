#include "sundrift/replay/ghost.hpp"

#include "sundrift/core/ramps.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sundrift::replay {

std::optional<std::string> unfit_as_ghost(const Replay& replay, const sim::RaceSetup& setup) {
    if (replay.course.road != stamp_of(setup.course).road) {
        return fmt::format("it was driven on another road than {}", setup.start_road().name);
    }
    if (replay.terms.mode == sim::Mode::pursuit || replay.standings.front().status != sim::Status::finished) {
        return "its driver did not get to a finish line";
    }
    if (replay.terms.laps != setup.laps) {
        return fmt::format("it is of {} laps, and not {}", replay.terms.laps, setup.laps);
    }
    return std::nullopt;
}

Ghost::Ghost(std::shared_ptr<const Screening> run) : run_(std::move(run)), playback_(*run_) {
    for (int tick = 0; tick == 0 || lasts_to(tick); tick += ticks_between_poses) {
        playback_.seek(tick);
        const double distance = playback_.state().entrants.front().standing.distance;
        furthest_.push_back(furthest_.empty() ? distance : std::max(distance, furthest_.back()));
    }
    playback_.seek(first_tick);
}

double Ghost::lead_over(double distance, double time) const {
    constexpr double pose_seconds = ticks_between_poses * tick_seconds;
    const auto next = std::ranges::lower_bound(furthest_, distance);
    if (next == furthest_.begin()) {
        return 0;
    }
    if (next == furthest_.end()) {
        return time - standing().ended_at;
    }
    const double poses = static_cast<double>(next - furthest_.begin()) - ramp(*next, *(next - 1), distance);
    return time - poses * pose_seconds;
}

} // namespace sundrift::replay
