#pragma once

#include "sundrift/game/race_feed.hpp"
#include "sundrift/render/hud.hpp"

namespace sundrift::game {

/// The banner for the latest piece of one entrant's news: the countdown, a checkpoint, a lap or the end.
class RaceNews {
public:
    /// Call after each tick, forwards or back.
    void follow(const RaceFeed& race, std::size_t entrant);
    /// `time` is the race time of the frame.
    void draw(const render::Canvas& canvas, const RaceFeed& race, double time, render::HudStyle style) const;

private:
    std::optional<sim::Event> news_;
    double began_ = 0; ///< race time
};

/// The words for how an entrant's race ended, such as "You win!".
std::string verdict(const Phrasebook& words, const RaceFeed& race, std::size_t entrant);

/// A rival's own name; for a player "You" or, among several, "Player 2".
std::string name_of(const Phrasebook& words, const sim::RaceSetup& setup, std::size_t entrant);

} // namespace sundrift::game
