#pragma once

#include "sundrift/core/random.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/sim/car.hpp"
#include "sundrift/sim/pursuit_state.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace sundrift::sim {

inline constexpr int countdown_seconds = 3;
/// Traffic sets out this far ahead of an entrant, m.
inline constexpr double traffic_horizon = 760;

/// In a pursuit, whichever of the two has won has `finished`.
enum class Status : std::uint8_t { racing, finished, time_up };

/// The gate that an entrant must pass next. The gates of a leg are its road's checkpoints.
struct NextGate {
    track::RoadId road{};
    int leg = 0;
    std::size_t index = 0;
};

/// Arcade points, by what earned them.
struct Score {
    double speed = 0;
    double overtakes = 0;
    double drifts = 0;
    double time_left = 0;

    /// Points are shown in whole tens.
    static long shown(double points) { return static_cast<long>(points / 10) * 10; }
    long total() const { return shown(speed) + shown(overtakes) + shown(drifts) + shown(time_left); }
};

/// How an entrant's race is going.
struct Standing {
    Status status = Status::racing;
    int place = 1;
    NextGate next_gate;
    double distance = 0;          ///< from the start line, along the centre of the roads that it has taken
    int checkpoints = 0;          ///< passed so far, lap lines among them
    std::vector<double> lap_ends; ///< race time at the end of each lap of a circuit
    std::vector<double> splits;   ///< and at each checkpoint of an open road
    double ended_at = 0;          ///< race time at which `status` left `racing`
    std::optional<double> clock;  ///< seconds left, in a mode that has one
    Score score;

    int collisions = 0;
    int offroad_ticks = 0;
    int stall_ticks = 0;
    int longest_stall_ticks = 0;
};

struct Entrant {
    Car car;
    Standing standing;
};

struct TrafficCar {
    Car car;
    std::uint32_t id = 0;
    std::uint32_t pack = 0; ///< cars that set out together, and never fill every lane
    int lane = 0;
    int lanes = 0;                       ///< that the road had when it chose its lane
    double cruise = 0;                   ///< m/s
    std::optional<track::Side> changing; ///< from its first signal until it is in the new lane
    int change_in = 0; ///< ticks until it thinks of changing lane or, once it signals, until it moves
    std::uint32_t overtaken_by = 0; ///< a bit for each entrant
};

struct Traffic {
    std::vector<TrafficCar> cars; ///< in order of id
    std::uint32_t next_id = 0;
    double room = 0; ///< that the next pack needs to itself, m
    Random random{0};
};

/// All that changes during a race, as a value: a copy carries on exactly as the original would.
struct RaceState {
    int tick = -countdown_seconds * ticks_per_second; ///< since the green light
    std::vector<Entrant> entrants;                    ///< one for each of the set-up's entries
    Traffic traffic;
    Pursuit pursuit;

    double time() const { return tick * tick_seconds; }
};

/// Equal for equal states, on every system.
std::uint64_t state_hash(const RaceState& state);

} // namespace sundrift::sim
