#pragma once

#include "sundrift/render/hud.hpp"
#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_state.hpp"

namespace sundrift::game {

/// Names what a driver is doing well, with the points that it has earned.
class PraiseList {
public:
    /// Call after each tick, with its events. `index` is the entrant's.
    void tick(const sim::Entrant& entrant, std::size_t index, std::span<const sim::Event> events);

    std::span<const render::Praise> lines() const { return lines_; }

private:
    void praise(std::string_view phrase, double points);

    std::vector<render::Praise> lines_;
    sim::Score last_score_;
    double drifts_before_ = 0; ///< the points for all drifts but the latest
};

} // namespace sundrift::game
