#include "sundrift/sim/rocket.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"

#include <array>

namespace sundrift::sim {
namespace {

constexpr double launch_slant = from_degrees(8);
constexpr double launch_speed = 22;  // m/s more than the car's
constexpr double flying_speed = 150; // m/s
constexpr double burn_tau = 0.45;    // s
constexpr SlerpLaw slerp_law{.delay = 0.35, .far_rate = 3, .near_rate = 16, .reach = 90};
constexpr double relative_max_rate = 0.45; // rad/s
/// The relative law aims at where a target is, not at where it will be. This makes up for its moving on.
constexpr double relative_eagerness = 2.2;

double turn_for(Rocket& rocket, const track::Gap& gap) {
    const Frame vehicle{.heading = rocket.yaw};
    const Vec3 target{gap.right, 0, gap.ahead};
    switch (rocket.guidance) {
    case Guidance::direct:
        return direct_turn(vehicle, target);
    case Guidance::slerp:
        return slerp_turn(vehicle, target, slerp_law, rocket.ticks * tick_seconds, tick_seconds);
    case Guidance::relative:
        break;
    }
    const std::optional<double> rate =
        relative_turn_rate(vehicle, target, rocket.speed * relative_eagerness, relative_max_rate);
    rocket.lost = !rate;
    return rate.value_or(0) * tick_seconds;
}

} // namespace

Rocket launch_rocket(const Car& car, Guidance guidance) {
    return {.guidance = guidance,
            .position = car.position,
            .yaw = -sign_of(car.position.offset) * launch_slant,
            .speed = car.speed.value + launch_speed};
}

track::Gap fly_rocket(Rocket& rocket, const std::optional<track::Gap>& target, const track::Course& course,
                      const track::Route& route) {
    if (target && !rocket.lost) {
        rocket.yaw = trig::wrap(rocket.yaw + turn_for(rocket, *target));
    }
    rocket.speed = FirstOrderFilter{rocket.speed}.step(flying_speed, burn_tau);
    const Vec3 flown = forward_of(rocket.yaw) * (rocket.speed * tick_seconds);
    rocket.position.offset += flown.x;
    rocket.position = course.advance(rocket.position, flown.z, route);
    ++rocket.ticks;
    return {flown.z, flown.x};
}

double rocket_damage(Guidance guidance) {
    constexpr std::array damage{0.8, 1.2, 1.8}; // in the order of `Guidance`
    return damage[static_cast<std::size_t>(guidance)];
}

} // namespace sundrift::sim
