#pragma once

#include "sundrift/input/rumble.hpp"
#include "sundrift/input/seats.hpp"
#include "sundrift/sim/car.hpp"
#include "sundrift/sim/events.hpp"

#include <span>

namespace sundrift::game {

/// Turns what a car goes through into rumble for the pad that drives it.
class Haptics {
public:
    /// Call on each tick that a person drives, with all of its events. `entrant` is the car's index.
    void feel(input::Seat seat, std::size_t entrant, const sim::Car& car, std::span<const sim::Event> events);
    /// A jolt, by which to judge the strength that has been set.
    void sample(input::Seat seat);
    /// Call once a tick on every screen: what is no longer felt dies away.
    void tick();

    input::Rumble rumble(input::Seat seat) const { return rumbles_[seat]; }

private:
    std::array<input::Rumble, input::most_players> rumbles_{};
};

} // namespace sundrift::game
