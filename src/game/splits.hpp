#pragma once

#include "sundrift/game/race_feed.hpp"
#include "sundrift/render/boards.hpp"
#include "sundrift/replay/ghost.hpp"

namespace sundrift::game {

/// A lap of a circuit, or a quarter of a trial on an open road.
struct SplitTime {
    int number = 0;
    double seconds = 0;           ///< that it took
    double ended = 0;             ///< race time
    std::optional<double> behind; ///< the ghost, at its end
};

/// Times one entrant's splits.
class Splits {
public:
    /// Call after each tick, forwards or back.
    void follow(const RaceFeed& race, std::size_t entrant, const replay::Ghost* ghost);

    std::span<const SplitTime> all() const { return splits_; }
    /// The last few. Each has its gap to the ghost or, with no ghost, a word if it is the quickest lap.
    void add_lines(std::vector<render::BoardLine>& shown, const Phrasebook& words, std::size_t most) const;

private:
    void add(int number, double ended, std::optional<double> behind);
    void follow_laps(const sim::Standing& standing, const replay::Ghost* ghost);
    void follow_sectors(const RaceFeed& race, const sim::Standing& standing, const replay::Ghost* ghost);

    std::vector<SplitTime> splits_;
    bool laps_ = false;
    std::optional<double> last_distance_;
};

} // namespace sundrift::game
