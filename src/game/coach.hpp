#pragma once

#include "screen.hpp"

namespace sundrift::game {

/// Teaches one player the controls during a race.
class Coach {
public:
    Coach(Shared& shared, input::Seat seat) : shared_(shared), seat_(seat) {}

    /// Call after each tick that the person drives. `entrant` is their car's index.
    void tick(const Race& race, std::size_t entrant);
    /// On the player's own part of the screen.
    void draw(const render::Canvas& canvas) const;

private:
    Shared& shared_;
    input::Seat seat_;
    float reminder_opacity_ = 0;
};

} // namespace sundrift::game
