#include "sundrift/replay/playback.hpp"

#include "snapshot.hpp"
#include "sundrift/core/ramps.hpp"

#include <algorithm>

namespace sundrift::replay {
namespace {

track::Position position_between(const track::Course& course, const track::Route& route, track::Position from,
                                 const track::Position& to, double share) {
    const track::Gap gap = course.gap(from, to).value_or(track::Gap{});
    from.offset += gap.right * share;
    return course.advance(from, gap.ahead * share, route);
}

/// Moves a car part of the way to its next pose.
void ease(const track::Course& course, sim::Car& car, const sim::Car& next, double share) {
    const auto blend = [share](double& value, double target) { value = lerp(value, target, share); };
    car.route = next.route;
    car.position = position_between(course, car.route, car.position, next.position, share);
    blend(car.speed.value, next.speed.value);
    blend(car.yaw.value, next.yaw.value);
    blend(car.flight.height, next.flight.height);
    blend(car.engine.revs.value, next.engine.revs.value);
    blend(car.boost.thrust.value, next.boost.thrust.value);
    for (const auto spring : {&sim::Suspension::heave, &sim::Suspension::roll, &sim::Suspension::slip}) {
        blend((car.suspension.*spring).value, (next.suspension.*spring).value);
    }
    car.crash.ticks_left = std::max(0, car.crash.ticks_left - static_cast<int>(share * ticks_between_poses));
}

void ease(const track::Course& course, sim::RaceState& state, const sim::RaceState& next, double share) {
    for (std::size_t index = 0; index < state.entrants.size(); ++index) {
        auto& [car, standing] = state.entrants[index];
        ease(course, car, next.entrants[index].car, share);
        standing.distance = lerp(standing.distance, next.entrants[index].standing.distance, share);
    }
    for (sim::TrafficCar& member : state.traffic.cars) {
        if (const auto later = std::ranges::find(next.traffic.cars, member.id, &sim::TrafficCar::id);
            later != next.traffic.cars.end()) {
            ease(course, member.car, later->car, share);
        }
    }
    // A rocket that is gone by the next pose has no way to go, and would hang in the air.
    std::erase_if(state.pursuit.rockets, [&](const sim::Rocket& rocket) {
        return share > 0 && std::ranges::count(next.pursuit.rockets, rocket.id, &sim::Rocket::id) == 0;
    });
    for (sim::Rocket& rocket : state.pursuit.rockets) {
        if (const auto later = std::ranges::find(next.pursuit.rockets, rocket.id, &sim::Rocket::id);
            later != next.pursuit.rockets.end()) {
            rocket.position = position_between(course, state.entrants[sim::hunter].car.route, rocket.position,
                                               later->position, share);
        }
    }
}

/// Poses hold no times. They are those of the ending that have come by now.
void add_times(sim::Standing& standing, const sim::Standing& ending, double time) {
    const auto so_far = [time](std::vector<double>& times, const std::vector<double>& all) {
        times.assign(all.begin(), std::ranges::find_if(all, [time](double then) { return then > time; }));
    };
    so_far(standing.lap_ends, ending.lap_ends);
    so_far(standing.splits, ending.splits);
    standing.ended_at = ending.ended_at;
    standing.status = ending.ended_at <= time ? ending.status : sim::Status::racing;
}

} // namespace

Playback::Playback(const Screening& screening) : screening_(screening) {
    seek(first_tick);
}

int Playback::last_tick() const {
    return screening_.replay.last_tick;
}

void Playback::load(std::size_t pose) {
    const Replay& replay = screening_.replay;
    restore(replay.poses.read(pose, cursor_), screening_.setup, screening_.bodies, earlier_);
    restore(pose + 1 < replay.poses.size() ? replay.poses.read(pose + 1, cursor_) : replay.last_pose,
            screening_.setup, screening_.bodies, later_);
    loaded_ = pose;
}

void Playback::seek(int tick) {
    tick = std::clamp(tick, first_tick, last_tick());
    const int since_pose = (tick - first_tick) % ticks_between_poses;
    if (const auto pose = static_cast<std::size_t>((tick - first_tick) / ticks_between_poses);
        pose != loaded_) {
        load(pose);
    }
    const int span = std::clamp(last_tick() - (tick - since_pose), 1, ticks_between_poses);
    state_ = earlier_;
    state_.tick = tick;
    ease(screening_.setup.course, state_, later_, static_cast<double>(since_pose) / span);
    for (std::size_t index = 0; index < state_.entrants.size(); ++index) {
        add_times(state_.entrants[index].standing, screening_.replay.standings[index], state_.time());
    }
    events_.clear();
}

void Playback::step() {
    const int tick = state_.tick + 1;
    seek(tick);
    for (const TimedEvent& timed :
         std::ranges::equal_range(screening_.replay.events, tick, {}, &TimedEvent::tick)) {
        events_.push_back(timed.event);
    }
}

} // namespace sundrift::replay
