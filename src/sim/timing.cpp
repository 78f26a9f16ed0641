#include "timing.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace sundrift::sim {
namespace {

bool is_past(const track::Position& position, const NextGate& gate, const track::Checkpoint& checkpoint) {
    return std::pair(position.leg, position.distance) >= std::pair(gate.leg, checkpoint.distance);
}

/// The race time at which a car that is now past a gate crossed it.
double crossing_time(const track::Course& course, const RaceState& state, const Car& car,
                     const track::Position& gate) {
    const double beyond = course.gap(gate, car.position).value_or(track::Gap{}).ahead;
    const double share = car.moved.ahead > 0 ? std::clamp(beyond / car.moved.ahead, 0.0, 1.0) : 0;
    return state.time() - share * tick_seconds;
}

/// Orders entrants from first to last. It ends with their index, so there are no ties.
using RankKey = std::tuple<bool, double, int, int, double, std::size_t>;

RankKey rank_key(const track::Course& course, const Entrant& entrant, std::size_t index) {
    const auto& [car, standing] = entrant;
    const bool finished = standing.status == Status::finished;
    const NextGate& gate = standing.next_gate;
    const track::Road& road = course.road(gate.road);
    const double to_gate = road.checkpoints[gate.index].distance - car.position.distance +
                           (car.position.leg < gate.leg ? course.road(car.position.road).length : 0);
    return {!finished, finished ? standing.ended_at : 0, -gate.leg, -standing.checkpoints, to_gate, index};
}

} // namespace

void end_race(RaceState& state, std::size_t entrant, Status status, double time, Events& events) {
    Standing& standing = state.entrants[entrant].standing;
    if (standing.status == Status::racing) {
        standing.status = status;
        standing.ended_at = time;
        events.push_back({status == Status::finished ? EventKind::finish : EventKind::time_up, entrant});
    }
}

void pass_gates(const RaceSetup& setup, RaceState& state, std::size_t entrant, Events& events) {
    const Car& car = state.entrants[entrant].car;
    Standing& standing = state.entrants[entrant].standing;
    const NextGate gate = standing.next_gate;
    const track::Road& road = setup.course.road(gate.road);
    const track::Checkpoint& checkpoint = road.checkpoints[gate.index];
    if (!is_past(car.position, gate, checkpoint)) {
        return;
    }
    const track::Position line{gate.road, gate.leg, checkpoint.distance};
    const double time = crossing_time(setup.course, state, car, line);
    const double lap_began = standing.lap_ends.empty() ? 0 : standing.lap_ends.back();
    const bool counts =
        checkpoint.kind == track::GateKind::checkpoint || checkpoint.kind == track::GateKind::lap_line;
    if (counts) {
        ++standing.checkpoints;
    }
    if (checkpoint.kind == track::GateKind::lap_line) {
        standing.lap_ends.push_back(time);
    } else if (counts && !road.closed) {
        standing.splits.push_back(time);
    }
    // A pursuit goes round for as long as it lasts, and at the end of an open road the quarry gets away.
    const bool pursuit = setup.mode == Mode::pursuit;
    if (checkpoint.kind == track::GateKind::goal ||
        (!pursuit && std::ssize(standing.lap_ends) == setup.laps)) {
        const bool outrun = pursuit && entrant == hunter;
        end_race(state, entrant, outrun ? Status::time_up : Status::finished, time, events);
        return;
    }

    if (counts && !pursuit) {
        events.push_back({EventKind::checkpoint, entrant, checkpoint.seconds});
    }
    if (checkpoint.kind == track::GateKind::lap_line && !pursuit) {
        events.push_back({EventKind::lap, entrant, time - lap_began});
    }
    const bool last_of_leg = gate.index + 1 == road.checkpoints.size();
    standing.next_gate = last_of_leg ? NextGate{setup.course.exit(line, car.route).to, gate.leg + 1, 0}
                                     : NextGate{gate.road, gate.leg, gate.index + 1};
}

void rank(const track::Course& course, RaceState& state) {
    // Laid out in the last tick's order, they are nearly always in order still.
    std::array<RankKey, max_entrants> store;
    const std::span keys(store.data(), state.entrants.size());
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const Entrant& entrant = state.entrants[index];
        keys[static_cast<std::size_t>(entrant.standing.place - 1)] = rank_key(course, entrant, index);
    }
    if (!std::ranges::is_sorted(keys)) {
        std::ranges::sort(keys);
        for (int place = 1; const RankKey& key : keys) {
            state.entrants[std::get<std::size_t>(key)].standing.place = place++;
        }
    }
}

} // namespace sundrift::sim
