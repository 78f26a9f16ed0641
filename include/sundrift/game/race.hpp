#pragma once

#include "sundrift/game/race_request.hpp"
#include "sundrift/sim/race.hpp"

#include <span>
#include <vector>

namespace sundrift::game {

/// The entry that the player drives.
inline constexpr std::size_t player = 0;

/// The player's car after one tick.
struct TracePoint {
    double time = 0;
    track::Position position;
    double speed = 0;
    double steering = 0;
};

/// A race in progress: the simulation, and a driver for every car. It needs no window and no pictures.
class Race {
public:
    /// The content must outlive it. Throws `FileError` if the track cannot be driven.
    Race(const RaceRequest& request, const Content& content);

    /// Advances one tick. `person` drives the player's car, unless the request names a computer driver or the
    /// car's race is over.
    void tick(CarInput person = {});

    /// From now on the player's car brakes to a halt, and stays there.
    void park() { parking_ = true; }

    /// Whether it has gone on so long that some car clearly never will finish.
    bool overdue() const;
    /// Ticks until every car's race is over, or it is overdue.
    void run_to_end();

    const RaceRequest& request() const { return request_; }
    const sim::RaceSetup& setup() const { return setup_; }
    const sim::RaceState& state() const { return state_; }
    const sim::Entrant& own() const { return state_.entrants[player]; }
    /// The ids of the stages, or of the circuit, that the player has reached.
    std::vector<std::string> stages_reached() const;
    /// Of the last tick.
    std::span<const sim::Event> events() const { return events_; }

    const ai::DrivingLine& driving_line() const { return line_; }
    const ai::Driver& driver(std::size_t entrant) const { return drivers_[entrant]; }
    bool person_is_driving() const;
    std::span<const TracePoint> trace() const { return trace_; }

private:
    RaceRequest request_;
    sim::RaceSetup setup_;
    sim::RaceState state_;
    ai::DrivingLine line_;
    std::vector<ai::Driver> drivers_;
    std::vector<CarInput> inputs_;
    sim::Events events_;
    std::vector<TracePoint> trace_;
    bool parking_ = false;
};

} // namespace sundrift::game
