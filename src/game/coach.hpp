#pragma once

#include "screen.hpp"
#include "sundrift/render/hud.hpp"

namespace sundrift::game {

/// Reminds one player of their controls on the grid. In a first race it also teaches steering, the drift and
/// the boost, each when it is first of use, and never again.
class Coach {
public:
    Coach(Shared& shared, input::Seat seat) : shared_(shared), seat_(seat) {}

    /// Call after each tick that the person drives. `entrant` is their car's index.
    void tick(const Race& race, std::size_t entrant);
    /// On the player's own part of the screen.
    void draw(const render::Canvas& canvas, render::HudStyle style) const;

private:
    enum class Lesson : std::uint8_t { steering, drift, boost };

    std::optional<Lesson> due(const Race& race, std::size_t entrant) const;
    bool is_doing(Lesson lesson, const sim::Car& car) const;
    bool& taught(Lesson lesson) const;
    std::string advice(Lesson lesson) const;

    Shared& shared_;
    input::Seat seat_;
    float reminder_opacity_ = 0;
    std::optional<Lesson> lesson_; ///< that is showing
    int ticks_shown_ = 0;
    int ticks_left_ = 0; ///< of the lesson, or of the rest after it
    bool learnt_ = false;
};

} // namespace sundrift::game
