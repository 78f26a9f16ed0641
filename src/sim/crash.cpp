#include "crash.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::sim {
namespace {

// Running into cruising traffic is only a bump, even out of its slipstream; on the boost it is a spin.
constexpr double spin_against_car = from_kmh(170);
constexpr double tumble_against_car = from_kmh(240);
constexpr double spin_against_scenery = from_kmh(80);
constexpr double tumble_against_scenery = from_kmh(180);

struct Ordeal {
    int ticks = 0;
    double first_speed = 0; ///< at most, m/s
    double last_speed = 0;
};

constexpr Ordeal spin{ticks_per_second * 11 / 10, 34, 24};
constexpr Ordeal tumble{ticks_per_second * 19 / 10, 32, 14};
constexpr double slowing_tau = 0.6; // s
constexpr double return_rate = 3.5; // m/s for each metre off the asphalt
constexpr double return_depth = 1;  // m from the car's side to the edge that it is brought inside

const Ordeal& ordeal_of(Severity severity) {
    return severity == Severity::tumble ? tumble : spin;
}

Severity severity_between(double speed, double spin_speed, double tumble_speed) {
    if (speed >= tumble_speed) {
        return Severity::tumble;
    }
    return speed >= spin_speed ? Severity::spin : Severity::bump;
}

} // namespace

Severity severity_against_car(double closing_speed) {
    return severity_between(closing_speed, spin_against_car, tumble_against_car);
}

Severity severity_against_scenery(double speed) {
    return severity_between(speed, spin_against_scenery, tumble_against_scenery);
}

void begin_crash(Car& car, Severity severity, track::Side thrown) {
    const Ordeal& ordeal = ordeal_of(severity);
    car.crash = {severity, thrown, ordeal.ticks, ordeal.ticks};
    car.speed.value = std::min(car.speed.value, ordeal.first_speed);
    car.yaw.value = 0;
}

void step_crash(Car& car, const track::RoadPoint& road) {
    --car.crash.ticks_left;
    car.speed.step(std::min(car.speed.value, ordeal_of(car.crash.severity).last_speed), slowing_tau);
    const double margin = car.footprint.width / 2 + return_depth;
    const double out = std::abs(car.position.offset);
    const double wanted =
        std::min(road.half_width - margin, std::max(out, road.island > 0 ? road.island + margin : 0));
    if (wanted != out) {
        car.slide = (wanted - out) * sign_of(car.position.offset) * return_rate;
    }
}

} // namespace sundrift::sim
