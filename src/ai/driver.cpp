#include "sundrift/ai/driver.hpp"

#include "overtaking.hpp"
#include "sundrift/core/guidance.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/sim/car_physics.hpp"
#include "tactics.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sundrift::ai {
namespace {

constexpr double look_ahead_base = 7; // m
constexpr double look_ahead_seconds = 0.27;
constexpr double braking_foresight = 0.15; // s
constexpr double max_turn_rate = 2.5;      // rad/s
constexpr double steering_tau = 0.04;      // s
constexpr double swerve_hz = 1.8;
constexpr double swerve_damping = 1;
constexpr int ticks_between_plans = 6;
constexpr double widest_habit = 0.6; // m
constexpr double easy_push = 0.6;    // of full lock; in a harder bend the line matters more than a slipstream
constexpr double lap_of_honour_pace = 0.62;

constexpr double edge_margin = 0.35;              // m
constexpr track::Spread fork_approach{150, 340};  // m before the nose, over which a driver takes its side
constexpr track::Spread island_approach{50, 200}; // m ahead at which an island binds it, and it chooses
constexpr double nose_clearance = 3;              // m from the fork's centre

constexpr double throttle_gain = 0.25; // for each m/s too slow
constexpr double brake_begins = 0.8;   // m/s too fast
constexpr double brake_full = 4;

// A tap of the brake is a moment off it, a moment on, and a pause to see what came of it.
constexpr int tap_length = 8;
constexpr int pause_after_tap = 14;

constexpr double flick_lock = 0.5;
constexpr double key_threshold = 0.2; // of full lock

// Streams of the race's seed. Each is followed by one for every entrant.
constexpr std::uint64_t habit_stream = 1000;
constexpr std::uint64_t pace_stream = 2000;

/// The way that a driver means to go from where its car is.
track::Route route_ahead(const sim::RaceSetup& setup, std::size_t entrant, const sim::Car& car) {
    track::Route route = car.route;
    route.choose(car.position.leg, setup.entries[entrant].route.choice(car.position.leg));
    return route;
}

/// The point to steer for. `offset` is from the centre of the road that the car is on.
track::Position look_ahead(const track::Course& course, const sim::Car& car, const track::Route& route,
                           double offset) {
    track::Position position = car.position;
    position.offset = offset;
    return course.advance(position, look_ahead_base + look_ahead_seconds * car.speed.value, route);
}

/// The offsets that a driver may use: the whole road, but only its own side of an island, or as a fork draws
/// near.
track::Spread room_for(const track::Course& course, const sim::Car& car, const track::Route& route) {
    const track::Position& position = car.position;
    const double edge = course.at(position).half_width - car.footprint.width / 2 - edge_margin;
    const auto ahead = [&](double distance) { return course.at(course.advance(position, distance, route)); };
    const track::RoadPoint far = ahead(island_approach.high);
    const double near_island = std::max(course.at(position).island, ahead(island_approach.low).island);
    if (const double island = std::max(near_island, far.island); island > 0) {
        const double inner = std::min(edge, island + car.footprint.width / 2 + edge_margin);
        const bool right = (near_island > 0 || far.curvature == 0 ? position.offset : far.curvature) >= 0;
        return right ? track::Spread{inner, edge} : track::Spread{-edge, -inner};
    }
    if (!course.forks(position.road)) {
        return {-edge, edge};
    }
    const double to_nose = course.road(position.road).length - position.distance;
    const double inner =
        lerp(-edge, std::min(edge, nose_clearance), ramp(fork_approach.high, fork_approach.low, to_nose));
    return route.choice(position.leg) == track::Side::right ? track::Spread{inner, edge}
                                                            : track::Spread{-edge, -inner};
}

/// The line counts on room to be pushed across. As that runs out, this is the speed that stops the slide.
double speed_for_room(const track::Course& course, const track::Position& place, const sim::Car& car,
                      const sim::Handling& handling) {
    constexpr double lock_at_the_edge = 0.85;
    constexpr double lock_per_metre = 0.1;
    const track::RoadPoint road = course.at(place);
    const double room =
        road.half_width - car.footprint.width / 2 + sign_of(road.curvature) * car.position.offset;
    const double bend = road.curvature / sim::grip_on(course.road(place.road), place.distance, handling);
    const double lock = lock_at_the_edge + lock_per_metre * std::max(0.0, room);
    return std::max(sim::cornering_speed(handling, bend, lock), bend_speed(handling, bend, lock));
}

/// Relative-position steering: the lock that turns the car towards `target`, in a bend that pushes by `push`.
double steering_for(const track::Course& course, const sim::Car& car, const sim::Handling& handling,
                    const track::Position& target, double push) {
    const double speed = car.speed.value;
    const double crossing = sim::crossing_speed(handling, speed);
    const track::RoadPoint road = course.at(car.position);
    const Frame vehicle{course.world(car.position), road.heading + car.yaw.value};
    const std::optional<double> turn_rate =
        relative_turn_rate(vehicle, course.world_seen_from(car.position, target), speed, max_turn_rate);
    if (!turn_rate || crossing == 0) {
        return 0;
    }
    // Following the road takes care of part of the turn; yaw has to supply the rest.
    const double yaw_rate = *turn_rate - speed * road.curvature / (1 - road.curvature * car.position.offset);
    const double yaw = car.yaw.value + yaw_rate * (sim::steering_lag + steering_tau);
    return std::clamp((yaw * speed + push) / crossing, -1.0, 1.0);
}

} // namespace

Driver::Driver(DriverKind kind, const sim::RaceSetup& setup, std::size_t entrant, double pace)
    : kind_(kind), entrant_(entrant), pace_(pace),
      habit_(Random(setup.seed, habit_stream + entrant).between(-widest_habit, widest_habit)) {}

Intent Driver::decide(const sim::RaceSetup& setup, const sim::RaceState& state, const DrivingLine& line) {
    const auto& [car, standing] = state.entrants[entrant_];
    const track::Course& course = setup.course;
    const sim::Handling& handling = setup.entries[entrant_].handling;
    const double bend = course.at(car.position).curvature / sim::grip_of(car, handling, course);
    const double push = sim::outward_push(handling, car.speed.value, bend);
    const track::Route route = route_ahead(setup, entrant_, car);
    const bool racing = standing.status == sim::Status::racing;
    if ((state.tick + static_cast<int>(entrant_)) % ticks_between_plans == 0) {
        const track::Position soon = course.advance(car.position, car.speed.value * braking_foresight, route);
        const double on_line = line.at(soon).speed;
        const double surge = on_line < handling.top_speed ? 1 : sim::surge_of(car, handling);
        const double speed = std::min(on_line * surge * (racing ? pace_ : lap_of_honour_pace),
                                      speed_for_room(course, soon, car, handling));
        const track::Position ahead = look_ahead(course, car, route, 0);
        const Skill skill = skill_of(kind_);
        const Intent wish{line.at(ahead).offset * skill.inside_line - ahead.offset + habit_, speed, push};
        const track::Spread room = room_for(course, car, route);
        plan_ = find_way_through(setup, state, entrant_, skill, wish, room, plan_.offset);

        const bool unhindered = racing && plan_.speed == speed;
        const bool at_ease = std::abs(push) < easy_push * handling.agility;
        if (skill.slipstreams && unhindered && at_ease) {
            const double tucked = slipstream_offset(course, state, car, plan_.offset).value_or(plan_.offset);
            plan_.offset = std::clamp(tucked, room.low, room.high);
        }
        plan_.boost = unhindered && should_boost(course, car, handling, route);
    }
    plan_.push = push;
    plan_.drift = racing && needs_a_drift(course, car, handling, route);
    return plan_;
}

void Driver::carry_plans_to(const track::Course& course, const track::Position& position) {
    const double shift = course.recentring(std::exchange(position_, position), position);
    if (shift == 0) {
        return;
    }
    plan_.offset += shift;
    offset_ = {offset_.lead + shift, offset_.value + shift};
    for (Intent& intent : memory_) {
        intent.offset += shift;
    }
}

double Driver::steer_by_keys(double wanted, int tick) {
    if (tick % skill_of(kind_).key_ticks == 0) {
        // A key is held until the tilt is past what is wanted, so a gentle bend is taken in taps.
        const double direction = sign_of(wanted);
        const bool press = std::abs(wanted) > key_threshold &&
                           keys_.tilt().steering() * direction < std::abs(wanted) + key_threshold;
        held_ = !press ? KeyDirection::none : wanted < 0 ? KeyDirection::left : KeyDirection::right;
    }
    return keys_.step(held_).steering();
}

CarInput Driver::work_pedals(const sim::Car& car, const sim::Handling& handling, const Intent& intent) {
    const Skill skill = skill_of(kind_);
    if (!skill.uses_pedals) {
        return {};
    }
    const bool flat_out = intent.speed >= handling.top_speed && car.speed.value < intent.speed + brake_full;
    const double excess = flat_out ? 0 : car.speed.value - intent.speed;
    if (tap_ticks_ == 0 && intent.drift && !car.drift.into && excess < 2 * brake_full) {
        tap_ticks_ = 1 + tap_length + pause_after_tap;
    }
    if (tap_ticks_ > 0) {
        const int into_tap = tap_length + pause_after_tap - --tap_ticks_;
        return CarInput::from(0, 0, into_tap > 0 && into_tap <= tap_length ? 1 : 0);
    }
    const double throttle =
        flat_out ? 1 : sim::cruising_throttle(handling, intent.speed) - excess * throttle_gain;
    CarInput input = skill.key_ticks > 0
                         ? CarInput::from(0, 0, excess > brake_full / 2 ? 1 : 0)
                         : CarInput::from(0, 1 - throttle, ramp(brake_begins, brake_full, excess));
    input.boost = intent.boost;
    return input;
}

CarInput Driver::drive(const sim::RaceSetup& setup, const sim::RaceState& state, const DrivingLine& line) {
    const sim::Car& car = state.entrants[entrant_].car;
    const sim::Handling& handling = setup.entries[entrant_].handling;
    const track::Route route = route_ahead(setup, entrant_, car);
    target_ = look_ahead(setup.course, car, route, car.position.offset);
    carry_plans_to(setup.course, car.position);
    if (kind_ == DriverKind::idle) {
        return {};
    }
    if (state.tick <= 0) {
        plan_ = {car.position.offset, handling.top_speed};
        memory_.fill(plan_);
        offset_ = SecondOrderFilter::at_rest(car.position.offset);
        return {};
    }

    const Skill skill = skill_of(kind_);
    const auto now = static_cast<std::size_t>(state.tick) + memory_ticks;
    memory_[now % memory_ticks] = decide(setup, state, line);
    const Intent& intent = memory_[(now - static_cast<std::size_t>(skill.late_ticks)) % memory_ticks];

    offset_.step(intent.offset, SecondOrderTuning::spring(swerve_hz, swerve_damping));
    target_ = look_ahead(setup.course, car, route, offset_.value);
    const double wanted = steering_for(setup.course, car, handling, target_, intent.push);
    const double steering =
        skill.key_ticks > 0 ? steer_by_keys(wanted, state.tick) : steering_.step(wanted, steering_tau);
    CarInput input = work_pedals(car, handling, intent);
    // A flick of opposite lock ends a drift at once. On keys it is left to die away.
    const bool flicks = skill.key_ticks == 0 && drift_is_done(setup.course, car, handling, route);
    input.steer = CarInput::from(flicks ? -sign_of(*car.drift.into) * flick_lock : steering).steer;
    input.shift = !car.input.shift && sim::in_wrong_gear(car, handling);
    return input;
}

double rival_pace(const sim::RaceSetup& setup, std::size_t entrant) {
    constexpr sim::ByDifficulty<track::Spread> field_pace{{0.84, 0.94}, {0.91, 0.98}, {0.96, 0.997}};
    constexpr double share_of_form = 0.45; // the rest is the place on the grid
    const double grid = static_cast<double>(entrant + 1) / static_cast<double>(setup.entries.size());
    const double form = Random(setup.seed, pace_stream + entrant).unit();
    const track::Spread pace = field_pace[setup.difficulty];
    return lerp(pace.low, pace.high, lerp(grid, form, share_of_form));
}

} // namespace sundrift::ai
