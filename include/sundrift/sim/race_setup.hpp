#pragma once

#include "sundrift/sim/garage.hpp"
#include "sundrift/sim/modes.hpp"
#include "sundrift/track/course.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace sundrift::sim {

/// It rises with every change that makes the same inputs give another race. Replays carry it.
inline constexpr int rules_version = 1;

inline constexpr std::size_t max_players = 4;
inline constexpr std::size_t max_entrants = 32;

enum class Difficulty : std::uint8_t { easy, normal, hard };

inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};

enum class Gears : std::uint8_t { automatic, manual };

/// A value that depends on the difficulty.
template <class T>
struct ByDifficulty {
    T easy;
    T normal;
    T hard;

    constexpr const T& operator[](Difficulty difficulty) const {
        return difficulty == Difficulty::easy ? easy : difficulty == Difficulty::normal ? normal : hard;
    }
};

struct Entry {
    std::string name;
    bool player = false; ///< the race is over once every player's is
    Livery livery;
    Handling handling;
    track::Route route; ///< that a computer driver means to take
    Gears gears = Gears::automatic;
    Character character; ///< of a rival
    std::string model;   ///< the id of the car that its handling comes from
};

/// The terms of a pursuit.
struct Chase {
    static constexpr track::Spread head_starts{20, 250};
    static constexpr track::Spread pickup_spacings{100, 5000};

    double seconds = 0;
    double head_start = 0;     ///< m
    double strength = 0;       ///< of the quarry, in firm rams
    double pace = 0;           ///< at which it cruises, as a share of the hunter's best
    double weave = 0;          ///< m that it swings to each side while the hunter is on its tail
    double pickup_spacing = 0; ///< m

    bool operator==(const Chase&) const = default;
};

/// A quarry's car is the hunter's with more speed, so that it can always get in front again.
constexpr Handling quarry_handling(Handling hunters) {
    constexpr double more_speed = 1.25;
    hunters.top_speed *= more_speed;
    return hunters;
}

/// All that stays the same throughout a race. The garage must outlive it.
struct RaceSetup {
    track::Course course;
    const Garage* garage = nullptr;
    Mode mode = Mode::arcade;
    Difficulty difficulty = Difficulty::normal;
    int laps = 1;
    std::uint64_t seed = 1;
    std::vector<Entry> entries; ///< from the back of the grid to the front
    bool timed = true;          ///< whether a mode that has a clock runs it
    bool catch_up = false;      ///< whether rivals mind how far they are from the players
    Chase chase;

    const ModeRules& rules() const { return rules_of(mode); }
    const track::Road& start_road() const { return course.road(track::Course::start); }
};

} // namespace sundrift::sim
