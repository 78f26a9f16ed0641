#pragma once

#include "sundrift/replay/reel.hpp"
#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

#include <string>
#include <vector>

namespace sundrift::replay {

inline constexpr int first_tick = -sim::countdown_seconds * ticks_per_second;
inline constexpr int ticks_between_poses = 8;
inline constexpr int longest_ticks = 2 * 60 * 60 * ticks_per_second;

/// Tells one compiled course from another.
struct CourseStamp {
    std::uint64_t road = 0;  ///< its centre lines, widths and gates: all that a ghost needs
    std::uint64_t whole = 0; ///< those, and all else that a car can meet

    bool operator==(const CourseStamp&) const = default;
};

CourseStamp stamp_of(const track::Course& course);
/// Of the handling and the sizes of the cars that are in this race. The garage's others may come and go.
std::uint64_t cars_stamp_of(const sim::RaceSetup& setup);

struct TrackText {
    std::string id;
    std::string text;
};

/// An entry, by names that outlast any one garage.
struct Runner {
    std::string name;
    bool player = false;
    std::string model;
    std::string body;
    Colour paint;
    sim::Gears gears = sim::Gears::automatic;
};

/// A race's set-up, in a form that can be stored.
struct Terms {
    std::vector<TrackText>
        tracks; ///< the one with the start line, and then any stages that its forks lead through
    sim::Mode mode = sim::Mode::arcade;
    sim::Difficulty difficulty = sim::Difficulty::normal;
    int laps = 1;
    std::uint64_t seed = 0;
    bool timed = true;
    sim::Chase chase;
    std::vector<Runner> runners;
    std::vector<std::string> bodies; ///< that the poses of traffic count among
    std::uint64_t cars_stamp = 0;
};

struct TimedEvent {
    int tick = 0;
    sim::Event event;
};

/// A whole race, twice over. The inputs run it again, to prove it. The poses show it without running it, so
/// it can still be watched once the rules have changed.
struct Replay {
    int rules = sim::rules_version;
    Terms terms;
    CourseStamp course;
    std::vector<std::string> assists; ///< the names of those that the players had

    std::vector<CarInput> inputs;      ///< every car's, tick by tick
    std::vector<std::uint64_t> hashes; ///< of the state, each second
    Reel poses;
    std::vector<TimedEvent> events;

    // How it ended.
    int last_tick = first_tick;
    Snapshot last_pose;
    std::vector<sim::Standing> standings;
    std::uint64_t last_hash = 0;
};

} // namespace sundrift::replay
