#pragma once

#include "sundrift/game/race_feed.hpp"
#include "sundrift/render/scene.hpp"

#include <vector>

namespace sundrift::game {

/// A pursuit's rockets, pickups and blasts as they are seen. Trails and blasts are only for the eye, so they
/// are not part of a race's state.
class RocketTrails {
public:
    /// Call once a tick. Time that has not gone forward wipes the sky clean.
    void follow(const RaceFeed& race);

    /// Adds the moment `share` of the way to the last tick to a scene. That lasts until the next call.
    void show(const RaceFeed& race, double share, render::Scene& scene);

private:
    struct Flight {
        sim::Rocket rocket;
        track::Position before;
        int seen = 0;   ///< the last tick on which it flew
        int marked = 0; ///< and on which its trail grew
        std::vector<track::Position> trail;
    };
    struct Burst {
        track::Position position;
        double speed = 0;
        double began = 0;
    };

    int tick_ = 0;
    std::vector<Flight> flights_;
    std::vector<Burst> bursts_;
    std::vector<render::RocketPose> rockets_;
    std::vector<render::PickupPose> pickups_;
    std::vector<render::Blast> blasts_;
};

} // namespace sundrift::game
