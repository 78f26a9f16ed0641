#include "flight.hpp"

#include "suspension.hpp"

#include <algorithm>

namespace sundrift::sim {
namespace {

constexpr double gravity = 24;       // m/s^2; under the true one, every swell would be a jump at these speeds
constexpr double landing_loss = 0.2; // of the speed of the fall

} // namespace

void fly(Car& car, const track::RoadPoint& road) {
    Flight& flight = car.flight;
    const bool was_airborne = flight.airborne();
    flight.rise -= (gravity + car.speed.value * car.speed.value * road.sag) * tick_seconds;
    flight.height += flight.rise * tick_seconds;
    if (flight.airborne()) {
        return;
    }
    if (was_airborne) {
        thump(car, -flight.rise);
        car.speed.value = std::max(0.0, car.speed.value + flight.rise * landing_loss);
    }
    flight = {};
}

} // namespace sundrift::sim
