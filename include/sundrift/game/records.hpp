#pragma once

#include "sundrift/game/assists.hpp"
#include "sundrift/sim/race_setup.hpp"

#include <span>
#include <string>
#include <vector>

namespace sundrift::game {

inline constexpr std::size_t initials_length = 3;
inline constexpr std::string_view initials_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";
inline constexpr std::size_t places_in_a_table = 8;

/// Records keep times in whole milliseconds, rounded down as the clock shows them.
constexpr int to_milliseconds(double seconds) {
    return static_cast<int>(seconds * 1000);
}
constexpr double from_milliseconds(int milliseconds) {
    return milliseconds / 1000.0;
}

/// One arcade run. Its table is that of its first stage and its difficulty.
struct HighScore {
    std::string initials;
    long points = 0;
    int milliseconds = 0;
    bool finished = false;
    sim::Difficulty difficulty = sim::Difficulty::normal;
    std::string car;
    std::vector<std::string> route; ///< the ids of the stages reached; never empty
    AssistMarks assists;

    /// Whether the two differ in nothing but their initials.
    bool same_run(const HighScore& other) const;
    bool operator==(const HighScore&) const = default;
};

enum class Contest : std::uint8_t { trial, pursuit, cup };

inline constexpr std::array<std::string_view, 3> contest_names{"trial", "pursuit", "cup"};

/// What a time was set under. Times with different stamps cannot be compared.
struct RuleStamp {
    int rules = 0;          ///< the simulation's version; 0 for no stamp
    std::uint64_t road = 0; ///< as a replay stamps it, and in a pursuit with the terms of the case

    bool operator==(const RuleStamp&) const = default;
};

/// The best that has been done in one contest. One with assists never replaces one without, nor does one
/// with another stamp.
struct Best {
    Contest contest = Contest::trial;
    std::string id; ///< of the track, the case or the cup
    int result = 0; ///< milliseconds, or a place in a cup: less is better
    sim::Difficulty difficulty = sim::Difficulty::normal;
    std::string car;
    AssistMarks assists;
    RuleStamp stamp; ///< a place in a cup has none, and stands for ever

    bool operator==(const Best&) const = default;
};

/// The names of a race's drivers, from the winner down. The player's is empty.
using FinishingOrder = std::vector<std::string>;

/// The latest try at a cup.
struct CupRun {
    std::string cup;
    int revision = 0; ///< rises with each change, so that the later of two copies is known
    sim::Difficulty difficulty = sim::Difficulty::normal;
    std::vector<FinishingOrder> races; ///< so far
    AssistMarks assists;

    bool operator==(const CupRun&) const = default;
};

/// The high-score tables, the bests and the cups.
class Records {
public:
    /// Best first.
    std::vector<HighScore> table(std::string_view first_stage, sim::Difficulty difficulty) const;

    /// Adds a run or, if it is there already, gives it these initials. False if it is not good enough for its
    /// table.
    bool enter(const HighScore& score);

    /// False if it is no better than the one that it would replace.
    bool enter(const Best& best);
    /// False unless it is the latest revision.
    bool enter(const CupRun& run);
    /// Enters all that another has.
    void merge(const Records& other);

    /// On any difficulty and with any stamp, best first.
    std::vector<Best> bests(Contest contest, std::string_view id) const;
    /// Null if the cup has never been begun.
    const CupRun* run_of(std::string_view cup) const;

    std::span<const HighScore> all() const { return scores_; }
    std::span<const Best> bests() const { return bests_; }
    std::span<const CupRun> cup_runs() const { return cup_runs_; }
    bool operator==(const Records&) const = default;

    std::string last_initials = "YOU";

private:
    std::vector<HighScore> scores_; ///< best first
    std::vector<Best> bests_;       ///< likewise
    std::vector<CupRun> cup_runs_;
};

} // namespace sundrift::game
