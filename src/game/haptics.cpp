#include "haptics.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/units.hpp"

namespace sundrift::game {
namespace {

using input::Rumble;
using sim::EventKind;

constexpr double fade_rate = 4;                 // of full strength, a second
constexpr double brisk_speed = from_kmh(160);   // from which the ground is felt in full
constexpr double hardest_knock = from_kmh(100); // closing speed
constexpr double hardest_landing = 8;           // m/s

constexpr Rumble kerb{0.1, 0.5};
constexpr Rumble dirt{0.45, 0.15};
constexpr Rumble scrape{0.35, 0.7};
constexpr Rumble skid{0, 0.18};
constexpr Rumble thrust{0.22, 0.3};
constexpr Rumble crashing{0.7, 0.4};
constexpr Rumble knock{1, 0.8};
constexpr Rumble kick{0.5, 0.7};

Rumble jolt_of(const sim::Event& event) {
    switch (event.kind) {
    case EventKind::hit_car:
    case EventKind::hit_scenery:
    case EventKind::hit_barrier:
        return knock * lerp(0.45, 1.0, ramp(0.0, hardest_knock, event.amount));
    case EventKind::landing:
        return knock * ramp(0.0, hardest_landing, event.amount);
    case EventKind::boost:
    case EventKind::rocket_fired:
        return kick;
    default:
        return {};
    }
}

} // namespace

void Haptics::feel(input::Seat seat, std::size_t entrant, const sim::Car& car,
                   std::span<const sim::Event> events) {
    const double pace = car.flight.airborne() ? 0 : ramp(0.0, brisk_speed, car.speed.value);
    Rumble& felt = rumbles_[seat];
    for (const Rumble& source :
         {kerb * (car.contact.kerb * pace), dirt * (car.contact.dirt * pace), scrape * car.contact.scrape,
          skid * car.contact.skid, thrust * car.boost.thrust.value,
          crashing * (car.crash.under_way() ? 1 : 0)}) {
        felt = stronger(felt, source);
    }
    for (const sim::Event& event : events) {
        if (event.entrant == entrant) {
            felt = stronger(felt, jolt_of(event));
        }
    }
}

void Haptics::sample(input::Seat seat) {
    rumbles_[seat] = knock;
}

void Haptics::tick() {
    for (Rumble& felt : rumbles_) {
        felt = {approach(felt.heavy, 0.0, fade_rate * tick_seconds),
                approach(felt.light, 0.0, fade_rate * tick_seconds)};
    }
}

} // namespace sundrift::game
