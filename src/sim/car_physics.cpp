#include "sundrift/sim/car_physics.hpp"

#include "boost.hpp"
#include "crash.hpp"
#include "drift.hpp"
#include "flight.hpp"
#include "gearbox.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"
#include "suspension.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace sundrift::sim {
namespace {

// A filter never quite reaches its input, so full throttle aims past the top speed and is stopped there.
constexpr double throttle_overreach = 1.12;
constexpr double launch_time_constants = 1.885; // ln(1.12 / (1.12 - 0.95)): to 95% of top speed
constexpr double coasting_tau = 8;              // s
constexpr double rough_tau = 0.55;              // s; how soon dirt or a barrier takes speed away
constexpr double easing_tau = 0.9; // s; and how soon a drift, low gear or the end of a boost does

constexpr double boost_push = 13;  // m/s^2
constexpr double first_bite = 0.3; // of the brake, which is full by the end of a tap

// Shares of top speed.
constexpr double scraping_speed = 0.4;
constexpr double rough_share = 0.95; // a surface that allows less than this is rough
constexpr double slipstream_gain = 0.07;

constexpr double control_in_the_air = 0.45;
constexpr double slow_crossing_share = 0.45; // of its agility, as speed tends to nothing
constexpr double max_yaw = from_degrees(26);
constexpr double slide_tau = 0.22; // s

// Full lock in a bend that is too tight scrubs off speed, so a driver who never brakes runs wide, not off.
constexpr double scrub_begins = 0.95; // the bend's push as a share of what full lock can answer
constexpr double scrub_full = 1.35;
constexpr double full_scrub = 9; // m/s^2

constexpr double squeal_begins = 0.6;
constexpr double braking_skid = 0.7; // under full braking, from this share of top speed up
constexpr double braking_skid_pace = 0.5;

constexpr double tyre_width = 0.35; // m

double push_factor(const Handling& handling) {
    return handling.agility * handling.flat_out_radius / (handling.top_speed * handling.top_speed);
}

void feel_surface(Car& car, const track::RoadPoint& road) {
    car.contact.kerb = 0;
    car.contact.dirt = 0;
    if (car.flight.airborne()) {
        return;
    }
    for (const track::Side side : track::both_sides) {
        const double wheel =
            std::abs(car.position.offset + sign_of(side) * (car.footprint.width - tyre_width) / 2);
        const double out =
            std::max(wheel - road.half_width, road.island > 0 ? road.island - wheel : -tyre_width);
        const double off_asphalt = ramp(-tyre_width / 2, tyre_width / 2, out);
        const double off_road = ramp(-tyre_width / 2, tyre_width / 2, out - track::kerb_width);
        car.contact.kerb = std::max(car.contact.kerb, off_asphalt - off_road);
        car.contact.dirt += off_road / 2;
    }
}

/// How hard the tyres work against a bend: 1 where the steering only just holds it.
double tyre_load(const Car& car, const Handling& handling, double push) {
    const double crossing = crossing_speed(handling, car.speed.value);
    return crossing > 0 ? std::max(0.0, car.input.steering() * push / crossing) : 0;
}

void change_speed(Car& car, const Handling& handling, double load) {
    const double top = handling.top_speed * surge_of(car, handling);
    const double drifting = lerp(1.0, handling.drift_speed, std::abs(car.drift.depth.value));
    const double free_limit = top * std::min(drifting, reach_of(car.engine));
    const double surface_share = std::min(lerp(1.0, handling.offroad_speed, car.contact.dirt),
                                          lerp(1.0, scraping_speed, car.contact.scrape));
    const double limit = std::min(free_limit, top * surface_share);
    const double throttle = std::min(car.input.throttle(), 1 - car.input.braking());
    const double wanted = top * throttle_overreach * throttle;
    if (car.speed.value > limit) {
        car.speed.step(limit, surface_share < rough_share ? rough_tau : easing_tau);
    } else if (wanted > car.speed.value) {
        const double pull = pull_of(car.engine, car.speed.value / handling.top_speed);
        car.speed.step(wanted, handling.launch_seconds / launch_time_constants / pull);
        car.speed.value =
            std::min(limit, car.speed.value + boost_push * car.boost.thrust.value * tick_seconds);
    } else {
        car.speed.step(wanted, coasting_tau);
    }
    // The tap that starts a drift should cost little.
    const bool tapping = car.drift.brake_ticks > 0 && std::abs(car.input.steering()) >= least_drift_lock;
    const double bite =
        tapping ? lerp(first_bite, 1.0, ramp<double>(0, longest_tap_ticks, car.drift.brake_ticks)) : 1;
    const double slowing =
        full_braking * car.input.braking() * bite + full_scrub * ramp(scrub_begins, scrub_full, load);
    car.speed.value = std::max(0.0, car.speed.value - slowing * tick_seconds);
}

void change_direction(Car& car, const Handling& handling, double push) {
    const double control = car.flight.airborne() ? control_in_the_air : 1;
    const double across = (car.input.steering() * crossing_speed(handling, car.speed.value) - push) * control;
    const double wanted = car.speed.value > 0 ? std::clamp(across / car.speed.value, -max_yaw, max_yaw) : 0;
    car.yaw.step(wanted, steering_lag);
}

/// How near the tyres are to letting go.
double skid_of(const Car& car, double load, double pace) {
    if (car.flight.airborne() || car.crash.under_way()) {
        return car.crash.under_way() && car.crash.severity == Severity::spin ? 1 : 0;
    }
    const double locking = braking_skid * car.input.braking() * ramp(0.0, braking_skid_pace, pace);
    return std::max({ramp(squeal_begins, scrub_full, load), locking, std::abs(car.drift.depth.value)}) *
           (1 - car.contact.dirt);
}

} // namespace

double crossing_speed(const Handling& handling, double speed) {
    return std::min(max_yaw * speed,
                    handling.agility * lerp(slow_crossing_share, 1.0, speed / handling.top_speed));
}

double grip_on(const track::Road& road, double distance, const Handling& handling) {
    constexpr std::array grips{1.0, 0.94, 0.88, 0.92}; // in the order of `track::Surface`
    return lerp(grips[static_cast<std::size_t>(road.theme_at(distance).surface)], 1.0, handling.all_weather);
}

double grip_of(const Car& car, const Handling& handling, const track::Course& course) {
    const double into_the_bend =
        std::max(0.0, car.drift.depth.value * sign_of(course.at(car.position).curvature));
    return grip_on(course.road(car.position.road), car.position.distance, handling) *
           lerp(1.0, handling.drift_grip, into_the_bend);
}

double outward_push(const Handling& handling, double speed, double bend) {
    return push_factor(handling) * speed * speed * bend;
}

double cornering_speed(const Handling& handling, double bend, double lock) {
    if (bend == 0) {
        return std::numeric_limits<double>::infinity();
    }
    // Where the push, which grows with the square of speed, meets the crossing speed, which grows in line.
    const double square = push_factor(handling) * std::abs(bend);
    const double linear = lock * handling.agility * (1 - slow_crossing_share) / handling.top_speed;
    const double constant = lock * handling.agility * slow_crossing_share;
    return (linear + std::sqrt(linear * linear + 4 * square * constant)) / (2 * square);
}

double surge_of(const Car& car, const Handling& handling) {
    return 1 + std::max(handling.boost_gain * car.boost.thrust.value, slipstream_gain * car.slipstream.value);
}

double cruising_throttle(const Handling& handling, double speed) {
    return speed / (handling.top_speed * throttle_overreach);
}

void roll_on(Car& car, const track::Course& course) {
    // The inside of a bend is shorter than the centre line, by which distance is measured.
    const double stretch = 1 - course.at(car.position).curvature * car.position.offset;
    car.moved = {car.speed.value * trig::cos(car.yaw.value) / stretch * tick_seconds,
                 (car.speed.value * trig::sin(car.yaw.value) + car.slide) * tick_seconds};
    car.position.offset += car.moved.right;
    if (course.forks(car.position.road)) {
        car.route.choose(car.position.leg, track::side_of(car.position.offset));
    }
    car.position = course.advance(car.position, car.moved.ahead, car.route);
    car.slide = FirstOrderFilter{car.slide}.step(0, slide_tau);
    car.recovery = std::max(0, car.recovery - 1);
}

void drive(Car& car, CarInput input, const Handling& handling, const track::Course& course) {
    const track::RoadPoint road = course.at(car.position);
    work_lever(car, input);
    car.input =
        car.crash.under_way() ? CarInput{.shift = input.shift, .fire = input.fire && car.input.fire} : input;
    feel_surface(car, road);
    step_drift(car, car.speed.value / handling.top_speed);
    step_boost(car, handling, drift_effort(car, road.curvature));

    const double push =
        outward_push(handling, car.speed.value, road.curvature / grip_of(car, handling, course));
    const double load = tyre_load(car, handling, push);
    if (car.crash.under_way()) {
        step_crash(car, road);
    } else {
        if (!car.flight.airborne()) {
            change_speed(car, handling, load);
        }
        change_direction(car, handling, push);
    }
    fly(car, road);
    roll_on(car, course);

    const double pace = car.speed.value / handling.top_speed;
    car.contact.skid = skid_of(car, load, pace);
    ride(car, road, pace);
    turn_engine(car.engine, pace);
}

} // namespace sundrift::sim
