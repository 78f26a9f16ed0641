#pragma once

#include "sundrift/sim/garage.hpp"
#include "sundrift/track/course.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace sundrift::sim {

enum class Mode : std::uint8_t {
    arcade, ///< against the clock, through traffic
    race,   ///< against rivals
};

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
};

/// All that stays the same throughout a race. The garage must outlive it.
struct RaceSetup {
    track::Course course;
    const Garage* garage = nullptr;
    Mode mode = Mode::arcade;
    Difficulty difficulty = Difficulty::normal;
    int laps = 1;
    std::uint64_t seed = 1;
    std::vector<Entry> entries; ///< from the back of the grid to the front

    const track::Road& start_road() const { return course.road(track::Course::start); }
};

} // namespace sundrift::sim
