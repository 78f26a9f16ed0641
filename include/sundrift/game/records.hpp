#pragma once

#include "sundrift/core/toml_value.hpp"
#include "sundrift/sim/race_setup.hpp"

#include <string>
#include <vector>

namespace sundrift::game {

inline constexpr std::size_t initials_length = 3;
inline constexpr std::string_view initials_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";
inline constexpr std::size_t places_in_a_table = 8;
inline constexpr int records_format = 1;

/// One arcade run. Its table is that of its first stage and its difficulty.
struct HighScore {
    std::string initials;
    long points = 0;
    int milliseconds = 0;
    bool finished = false;
    sim::Difficulty difficulty = sim::Difficulty::normal;
    std::string car;
    std::vector<std::string> route; ///< the ids of the stages reached; never empty

    /// Whether the two differ in nothing but their initials.
    bool same_run(const HighScore& other) const;
    bool operator==(const HighScore&) const = default;
};

/// All the high-score tables.
class Records {
public:
    /// Best first.
    std::vector<HighScore> table(std::string_view first_stage, sim::Difficulty difficulty) const;

    /// Adds a run or, if it is there already, gives it these initials. False if it is not good enough for its
    /// table.
    bool enter(const HighScore& score);

    std::span<const HighScore> all() const { return scores_; }
    bool operator==(const Records&) const = default;

    std::string last_initials = "YOU";

private:
    std::vector<HighScore> scores_; ///< best first
};

/// The text of the records file. Cut short anywhere, it is either still whole or no longer valid.
std::string to_text(const Records& records);

/// Throws `FileError`.
Records records_from(const TomlValue& root);

/// Whatever rows of a damaged file can still be read.
Records salvage(const std::string& text);

} // namespace sundrift::game
