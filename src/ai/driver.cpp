#include "sundrift/ai/driver.hpp"

#include "hunting.hpp"
#include "overtaking.hpp"
#include "road_sense.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/car_physics.hpp"
#include "tactics.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sundrift::ai {
namespace {

constexpr double braking_foresight = 0.15; // s
constexpr double swerve_hz = 1.8;
constexpr double swerve_damping = 1;
constexpr int ticks_between_plans = 6;
constexpr double easy_push = 0.6; // of full lock; in a harder bend the line matters more than a slipstream
constexpr double lap_of_honour_pace = 0.62;
constexpr double timid_in_bends = 0.97;        // of its speed, for a driver with no nerve at all
constexpr track::Spread settling_time{1.5, 6}; // s after the start, over which it leaves its side of the grid

constexpr double hesitant_pace = 0.88;
constexpr double overcooked_pace = 1.1;
constexpr double wide_line = -0.6; // of the line's offset

constexpr double throttle_gain = 0.25; // for each m/s too slow
constexpr double brake_begins = 0.8;   // m/s too fast
constexpr double brake_full = 4;
constexpr double key_brake_begins = 2; // a key is all or nothing
constexpr double too_fast_to_drift = 8;

constexpr int tap_length = 8; // ticks
constexpr int pause_after_tap = 14;

constexpr double flick_lock = 0.5;
constexpr double key_threshold = 0.2; // of full lock

/// The way that a driver means to go from where its car is.
track::Route route_ahead(const sim::RaceSetup& setup, std::size_t entrant, const sim::Car& car) {
    track::Route route = car.route;
    route.choose(car.position.leg, setup.entries[entrant].route.choice(car.position.leg));
    return route;
}

double pace_of(const sim::RaceSetup& setup, const sim::RaceState& state, std::size_t entrant,
               const Temperament& temperament) {
    if (is_quarry(setup, entrant)) {
        return fleeing_pace(setup, state);
    }
    if (state.entrants[entrant].standing.status != sim::Status::racing) {
        return lap_of_honour_pace;
    }
    return setup.mode == sim::Mode::pursuit
               ? hunting_pace(state)
               : std::min(1.0, temperament.pace + catch_up(setup, state, entrant));
}

} // namespace

void BrakeTap::begin() {
    ticks_left_ = 1 + tap_length + pause_after_tap;
}

double BrakeTap::step() {
    const int into_tap = tap_length + pause_after_tap - --ticks_left_;
    return into_tap > 0 && into_tap <= tap_length ? 1 : 0;
}

Intent Driver::plan(const sim::RaceSetup& setup, const sim::RaceState& state, const DrivingLine& line,
                    double push) const {
    const auto& [car, standing] = state.entrants[entrant_];
    const track::Course& course = setup.course;
    const sim::Handling& handling = setup.entries[entrant_].handling;
    const track::Route route = route_ahead(setup, entrant_, car);
    const Skill skill = skill_of(kind_, temperament_.nerve);
    const Lapse lapse = lapse_at(setup, entrant_, temperament_, state.tick);
    const bool racing = standing.status == sim::Status::racing;

    // What it would do with the road to itself.
    const track::Position soon = course.advance(car.position, car.speed.value * braking_foresight, route);
    const double on_line = line.at(soon).speed;
    const double daring =
        lapse == Lapse::overcooks ? overcooked_pace : lerp(timid_in_bends, 1.0, temperament_.nerve);
    const bool attacking = on_the_attack(setup, entrant_, temperament_, state.tick);
    const double greed = attacking || car.boost.lit ? temperament_.greed : 0;
    const double reach = on_line < line.top_speed() ? daring : lerp(1.0, sim::surge_of(car, handling), greed);
    const double pace =
        pace_of(setup, state, entrant_, temperament_) * (lapse == Lapse::hesitates ? hesitant_pace : 1);
    const track::Position ahead = look_ahead(course, car, route, 0);
    const double taken = lapse == Lapse::runs_wide ? wide_line : skill.inside_line;
    Intent wish{line.at(ahead).offset * taken - ahead.offset + temperament_.habit, on_line * reach * pace,
                push};

    // What the other cars make it want.
    if (setup.entries.size() > 1) {
        wish.offset =
            lerp(car.position.offset, wish.offset, ramp(settling_time.low, settling_time.high, state.time()));
    }
    if (skill.slipstreams && attacking && racing && std::abs(push) < easy_push * handling.agility) {
        wish.offset = slipstream_offset(course, state, car, wish.offset).value_or(wish.offset);
    }
    if (setup.mode == sim::Mode::pursuit && racing) {
        wish.offset = pursuit_offset(setup, state, entrant_, skill, wish.offset);
    }

    // And what they leave it.
    const Surroundings around(setup, state, entrant_, skill, wish.speed);
    const track::Spread room = around.room_within(room_for(course, car, route, skill.edge_margin));
    if (lapse != Lapse::overcooks) {
        wish.speed = std::min(wish.speed, speed_for_room(course, soon, car, handling, room));
    }
    Intent intent = around.way_through(wish, room, plan_.offset);
    intent.boost = racing && intent.speed == wish.speed && !is_quarry(setup, entrant_) &&
                   should_boost(course, car, handling, route);
    intent.fire = setup.mode == sim::Mode::pursuit && entrant_ == sim::hunter && has_a_shot(setup, state);
    return intent;
}

Intent Driver::decide(const sim::RaceSetup& setup, const sim::RaceState& state, const DrivingLine& line) {
    const auto& [car, standing] = state.entrants[entrant_];
    const sim::Handling& handling = setup.entries[entrant_].handling;
    const double push = push_on(setup.course, car, handling);
    if ((state.tick + static_cast<int>(entrant_)) % ticks_between_plans == 0) {
        plan_ = plan(setup, state, line, push);
    }
    plan_.push = push;
    plan_.drift = standing.status == sim::Status::racing &&
                  needs_a_drift(setup.course, car, handling, route_ahead(setup, entrant_, car));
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
        const KeyDirection towards = wanted < 0 ? KeyDirection::left : KeyDirection::right;
        held_ = press ? towards : KeyDirection::none;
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
    if (!tap_.under_way() && intent.drift && !car.drift.into && excess < too_fast_to_drift) {
        tap_.begin();
    }
    if (tap_.under_way()) {
        return CarInput::from(0, 0, tap_.step());
    }
    const double throttle =
        flat_out ? 1 : sim::cruising_throttle(handling, intent.speed) - excess * throttle_gain;
    CarInput input = skill.key_ticks > 0
                         ? CarInput::from(0, 0, excess > key_brake_begins ? 1 : 0)
                         : CarInput::from(0, 1 - throttle, ramp(brake_begins, brake_full, excess));
    input.boost = intent.boost;
    input.fire = intent.fire;
    return input;
}

CarInput Driver::drive(const sim::RaceSetup& setup, const sim::RaceState& state, const DrivingLine& line) {
    const sim::Car& car = state.entrants[entrant_].car;
    const sim::Handling& handling = setup.entries[entrant_].handling;
    const track::Route route = route_ahead(setup, entrant_, car);
    carry_plans_to(setup.course, car.position);
    if (state.tick <= 0 || kind_ == DriverKind::idle) {
        target_ = look_ahead(setup.course, car, route, car.position.offset);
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

} // namespace sundrift::ai
