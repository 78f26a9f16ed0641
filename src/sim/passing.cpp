#include "passing.hpp"

#include "boost.hpp"
#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::sim {
namespace {

// Each from no slipstream to all of it.
constexpr track::Spread wake_length{65, 35}; // m behind the other car
constexpr track::Spread wake_width{2, 1.2};  // m from its line
constexpr track::Spread wake_speed{25, 40};  // m/s, of the slower of the two
constexpr double catching_tau = 0.25;        // s
constexpr double slingshot_tau = 0.9;        // it lingers, to carry a car past

constexpr double near_miss_room = 0.9;   // m between flanks
constexpr double near_miss_closing = 12; // m/s

double wake_of(const Car& other, const Car& car, const track::Gap& gap) {
    const auto within = [](const track::Spread& spread, double value) {
        return ramp(spread.low, spread.high, value);
    };
    const bool in_its_wake =
        gap.ahead > 0 && gap.ahead < wake_length.low && std::abs(gap.right) < wake_width.low;
    if (!in_its_wake || car.crash.under_way()) {
        return 0;
    }
    return within(wake_length, gap.ahead) * within(wake_width, std::abs(gap.right)) *
           within(wake_speed, std::min(other.speed.value, car.speed.value));
}

} // namespace

void step_passing(const track::Course& course, RaceState& state, std::size_t entrant, Events& events) {
    Car& car = state.entrants[entrant].car;
    double wake = 0;
    const auto pass = [&](const Car& other) -> std::optional<Event> {
        const std::optional<track::Gap> gap = course.gap(car.position, other.position);
        if (!gap) {
            return std::nullopt;
        }
        wake = std::max(wake, wake_of(other, car, *gap));
        const double gained = car.moved.ahead - other.moved.ahead;
        if (gap->ahead > 0 || gap->ahead + gained <= 0) {
            return std::nullopt;
        }
        return events.emplace_back(Event{EventKind::pass_by, entrant, gained / tick_seconds, gap->right});
    };
    for (const Entrant& other : state.entrants) {
        pass(other.car);
    }
    const std::uint32_t bit = 1U << entrant;
    for (TrafficCar& other : state.traffic.cars) {
        const std::optional<Event> passed = pass(other.car);
        if (!passed || (other.overtaken_by & bit) != 0) {
            continue;
        }
        other.overtaken_by |= bit;
        events.push_back({EventKind::overtake, entrant});
        const double room = std::abs(passed->right) - (car.footprint.width + other.car.footprint.width) / 2;
        if (room < near_miss_room && passed->amount > near_miss_closing && car.recovery == 0) {
            reward_near_miss(car.boost);
            events.push_back({EventKind::near_miss, entrant, passed->amount, passed->right});
        }
    }
    car.slipstream.step(wake, wake > car.slipstream.value ? catching_tau : slingshot_tau);
}

} // namespace sundrift::sim
