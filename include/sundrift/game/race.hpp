#pragma once

#include "sundrift/ai/co_driver.hpp"
#include "sundrift/ai/field.hpp"
#include "sundrift/game/race_feed.hpp"
#include "sundrift/game/race_request.hpp"
#include "sundrift/replay/recorder.hpp"
#include "sundrift/sim/race.hpp"

#include <deque>
#include <span>
#include <vector>

namespace sundrift::game {

/// The first player's entry.
inline constexpr std::size_t player = 0;
inline constexpr int rewind_seconds = 5;

/// The first player's car after one tick.
struct TracePoint {
    double time = 0;
    track::Position position;
    double speed = 0;
    double steering = 0;
};

/// The ids of the stages, or of the circuit, that an entrant has reached.
std::vector<std::string> stages_reached(const track::Course& course, const sim::Entrant& entrant);

/// A race in progress: the simulation, and a driver for every car. It needs no window and no pictures.
class Race {
public:
    /// The content must outlive it. Throws `FileError` if the track cannot be driven.
    Race(const RaceRequest& request, const Content& content);

    /// Advances one tick. `people` drive the players' cars, in order, unless the request names a computer
    /// driver or a car's race is over.
    void tick(std::span<const CarInput> people = {});
    /// Goes back a moment, if that is allowed and there is one left of the last few seconds. What follows is
    /// as if that moment had never been passed.
    bool rewind();

    /// From now on a player's car brakes to a halt, and stays there.
    void park(std::size_t entrant = player) { parked_[entrant] = true; }

    /// Whether it has gone on so long that some car clearly never will finish.
    bool overdue() const;
    /// Ticks until every car's race is over, or it is overdue.
    void run_to_end();

    const RaceRequest& request() const { return request_; }
    const sim::RaceSetup& setup() const { return setup_; }
    const sim::RaceState& state() const { return now_.state; }
    /// Of the last tick.
    std::span<const sim::Event> events() const { return events_; }
    RaceFeed feed() const { return {setup_, now_.state, events_}; }

    std::size_t players() const { return request_.cars.size(); }
    const sim::Entrant& own() const { return now_.state.entrants[player]; }
    std::vector<std::string> stages_reached() const { return game::stages_reached(setup_.course, own()); }
    bool person_is_driving(std::size_t entrant = player) const;
    /// Those that have had a part in it. Rewind counts only once it has been used.
    AssistMarks assists_used() const { return assists_used_; }
    bool can_rewind() const;
    /// How far back it could go, as a share of the most.
    double rewind_left() const;

    const ai::DrivingLine& driving_line() const { return now_.field.line(player); }
    const ai::Driver& driver(std::size_t entrant) const { return now_.field.driver(entrant); }
    std::span<const TracePoint> trace() const { return trace_; }
    /// The race so far, or until shortly after its end. The request must have asked for it to be recorded.
    replay::Replay replay() const;

    /// Takes up assists that have been changed in a pause. The clock stays as the race began.
    void set_assists(const Assists& assists) { request_.assists = assists; }

private:
    /// All that a rewind takes back.
    struct Moment {
        sim::RaceState state;
        ai::Field field;
        std::array<ai::CoDriver, sim::max_players> co_drivers{};
    };

    void choose_inputs(std::span<const CarInput> people);
    void remember();
    void record();

    RaceRequest request_;
    sim::RaceSetup setup_;
    Moment now_;
    std::deque<Moment> past_;
    AssistMarks assists_used_;
    std::array<bool, sim::max_players> parked_{};
    std::vector<CarInput> inputs_;
    sim::Events events_;
    std::vector<TracePoint> trace_;
    std::optional<replay::Recorder> recorder_;
    std::optional<sim::RaceState> last_recorded_; ///< once the recording has ended
};

} // namespace sundrift::game
