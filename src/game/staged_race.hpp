#pragma once

#include "art_order.hpp"
#include "lookout.hpp"
#include "race_sound.hpp"
#include "sundrift/game/race.hpp"
#include "sundrift/game/records.hpp"

#include <deque>

namespace sundrift::game {

/// A race with a camera and a HUD on each of its players. Screens hand it on to each other.
class StagedRace {
public:
    /// The content, the art and the options must outlive it.
    StagedRace(const RaceRequest& request, const Content& content, const render::Art& art,
               const render::ViewOptions& options, render::Viewpoint viewpoint = {});
    StagedRace(const StagedRace&) = delete;
    StagedRace& operator=(const StagedRace&) = delete;

    /// Call before the first tick.
    void add_ghost(std::shared_ptr<const replay::Screening> run) { ghost_.emplace(std::move(run)); }
    const replay::Ghost* ghost() const { return ghost_ ? &*ghost_ : nullptr; }

    /// As `Race::tick` and `Race::rewind`.
    void tick(std::span<const CarInput> people = {});
    void rewind();

    HeardRace heard() const { return {race.setup(), race.state(), players_}; }
    Colour accent() const { return lookouts.front().hud.accent(); }

    Race race;
    std::deque<Lookout> lookouts; ///< one for each player

    // What the race has earned, once it is over.
    std::optional<HighScore> high_score;
    bool awaits_initials = false;
    bool new_best = false;

private:
    void follow();

    std::vector<std::size_t> players_;
    std::optional<replay::Ghost> ghost_;
    ArtOrder art_order_;
};

} // namespace sundrift::game
