#pragma once

#include "sundrift/game/race_feed.hpp"
#include "sundrift/render/art.hpp"

#include <span>

namespace sundrift::game {

/// Has the pictures that some cameras will soon need loaded in the background, and the rest freed.
class ArtOrder {
public:
    explicit ArtOrder(const render::Art& art) : art_(art) {}

    /// Call once a tick. `watched` are the entrants that have a camera on them.
    void follow(const RaceFeed& race, std::span<const std::size_t> watched, const sim::Car* ghost = nullptr);

private:
    const render::Art& art_;
    std::array<std::optional<track::RoadId>, sim::max_players> roads_; ///< that it has ordered for
};

} // namespace sundrift::game
