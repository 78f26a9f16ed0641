#pragma once

#include "sundrift/core/guidance.hpp"
#include "sundrift/track/course.hpp"

#include <cstdint>
#include <vector>

namespace sundrift::sim {

/// The entrant that gives chase. The quarry is the last.
inline constexpr std::size_t hunter = 0;
inline constexpr std::size_t rack_size = 3;

/// It only flies forward and turns, in road coordinates, so it follows the road round a bend.
struct Rocket {
    std::uint32_t id = 0;
    Guidance guidance{};
    track::Position position;
    double yaw = 0; ///< right of the road's heading
    double speed = 0;
    int ticks = 0;     ///< since it was fired
    bool lost = false; ///< its target has got behind it, and it flies straight on
};

/// A rocket that lies on the road.
struct Pickup {
    Guidance guidance{};
    track::Position position;
};

struct Pursuit {
    double damage = 0;          ///< to the quarry, which is caught at 1
    int panic_ticks = 0;        ///< for which it will still bolt after a hit
    std::vector<Guidance> rack; ///< the hunter's rockets, the next to be fired first
    std::vector<Rocket> rockets;
    std::vector<Pickup> pickups;
    std::uint32_t rockets_fired = 0;
    std::uint32_t pickups_laid = 0;
};

} // namespace sundrift::sim
