#pragma once

#include "errand.hpp"
#include "sundrift/game/content.hpp"
#include "sundrift/render/honours.hpp"

#include <map>

namespace sundrift::game {

/// What a trial must be driven in, s.
struct MedalTimes {
    double gold = 0;
    double silver = 0;
    double bronze = 0;

    double of(render::Medal medal) const;
    render::Medal medal_for(double seconds) const;
};

/// From the runs of the `expert`, `keyboard` and `novice` drivers in the garage's first car.
MedalTimes medal_times(const track::TrackFile& track, const Content& content);

/// For one of the first three places; otherwise none.
render::Medal medal_for_place(int place);

/// The medal times of tracks. Each is worked out in the background when it is first asked for.
class MedalTable {
public:
    /// The content must outlive it.
    explicit MedalTable(const Content& content) : content_(content) {}

    /// Empty until they are ready. The track last asked for with `Turn::next` is the next to be driven.
    std::optional<MedalTimes> peek(const track::TrackFile& track, Worker::Turn turn = Worker::Turn::last);
    /// It waits if it must.
    MedalTimes of(const track::TrackFile& track);

private:
    const Errand<MedalTimes>& order(const track::TrackFile& track, Worker::Turn turn);

    const Content& content_;
    Worker worker_; ///< before the orders, so that it skips those that have not been begun when the game ends
    std::map<std::string, Errand<MedalTimes>>
        orders_; ///< by the tracks' texts, since a player's own can change
};

} // namespace sundrift::game
