#include "sundrift/sim/car_physics.hpp"

#include "gearbox.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"
#include "suspension.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::sim {
namespace {

// A filter never quite reaches its input, so full throttle aims past the top speed and is stopped there.
constexpr double throttle_overreach = 1.12;
constexpr double launch_time_constants = 1.885; // ln(1.12 / (1.12 - 0.95)): to 95% of top speed
constexpr double coasting_tau = 8;              // s
constexpr double rough_tau = 0.55;              // s; how soon dirt or a barrier takes speed away

// Shares of top speed.
constexpr double offroad_speed = 0.45;
constexpr double scraping_speed = 0.4;

constexpr double top_crossing_speed = 12.5;  // m/s; three lanes in a little over a second
constexpr double slow_crossing_share = 0.45; // of that, as speed tends to nothing
constexpr double max_yaw = from_degrees(26);
constexpr double slide_tau = 0.22; // s

// Full lock in a bend that is too tight scrubs off speed, so a driver who never brakes runs wide, not off.
constexpr double scrub_begins = 0.95; // the bend's push as a share of what full lock can answer
constexpr double scrub_full = 1.35;
constexpr double full_scrub = 9; // m/s^2

constexpr double squeal_begins = 0.6;
constexpr double braking_skid = 0.7; // under full braking, from this share of top speed up
constexpr double braking_skid_pace = 0.5;

constexpr double tyre_width = 0.35;

double push_factor(const Handling& handling) {
    return top_crossing_speed * handling.flat_out_radius / (handling.top_speed * handling.top_speed);
}

void feel_surface(Car& car, const track::RoadPoint& road) {
    car.contact.kerb = 0;
    car.contact.dirt = 0;
    for (const track::Side side : track::both_sides) {
        const double wheel = car.position.offset + sign_of(side) * (car.footprint.width - tyre_width) / 2;
        const double out = std::abs(wheel) - road.half_width;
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
    const double surface_share =
        std::min(lerp(1.0, offroad_speed, car.contact.dirt), lerp(1.0, scraping_speed, car.contact.scrape));
    const double limit = handling.top_speed * surface_share;
    const double throttle = std::min(car.input.throttle(), 1 - car.input.braking());
    const double wanted = handling.top_speed * throttle_overreach * throttle;
    if (car.speed.value > limit) {
        car.speed.step(limit, rough_tau);
    } else if (wanted > car.speed.value) {
        car.speed.value =
            std::min(limit, car.speed.step(wanted, handling.launch_seconds / launch_time_constants));
    } else {
        car.speed.step(wanted, coasting_tau);
    }
    const double slowing =
        full_braking * car.input.braking() + full_scrub * ramp(scrub_begins, scrub_full, load);
    car.speed.value = std::max(0.0, car.speed.value - slowing * tick_seconds);
}

void change_direction(Car& car, const Handling& handling, double push) {
    const double across = car.input.steering() * crossing_speed(handling, car.speed.value) - push;
    const double wanted = car.speed.value > 0 ? std::clamp(across / car.speed.value, -max_yaw, max_yaw) : 0;
    car.yaw.step(wanted, steering_lag);
}

} // namespace

double crossing_speed(const Handling& handling, double speed) {
    return std::min(max_yaw * speed,
                    top_crossing_speed * lerp(slow_crossing_share, 1.0, speed / handling.top_speed));
}

double outward_push(const Handling& handling, double speed, double curvature) {
    return push_factor(handling) * speed * speed * curvature;
}

double cornering_speed(const Handling& handling, double curvature, double lock) {
    if (curvature == 0) {
        return handling.top_speed;
    }
    // Where the push, which grows with the square of speed, meets the crossing speed, which grows in line.
    const double square = push_factor(handling) * std::abs(curvature);
    const double linear = lock * top_crossing_speed * (1 - slow_crossing_share) / handling.top_speed;
    const double constant = lock * top_crossing_speed * slow_crossing_share;
    return std::min(handling.top_speed,
                    (linear + std::sqrt(linear * linear + 4 * square * constant)) / (2 * square));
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
    const double push = outward_push(handling, car.speed.value, road.curvature);
    car.input = input;
    const double load = tyre_load(car, handling, push);

    feel_surface(car, road);
    change_speed(car, handling, load);
    change_direction(car, handling, push);
    roll_on(car, course);

    const double pace = car.speed.value / handling.top_speed;
    const double locking = braking_skid * input.braking() * ramp(0.0, braking_skid_pace, pace);
    car.contact.skid = std::max(ramp(squeal_begins, scrub_full, load), locking) * (1 - car.contact.dirt);
    ride(car, road, pace);
    turn_engine(car.engine, pace);
}

} // namespace sundrift::sim
