#include "race_sound.hpp"

#include "sundrift/core/ramps.hpp"

#include <cmath>

namespace sundrift::game {
namespace {

using audio::Cue;
using sim::EventKind;

constexpr double loudest_closing_speed = 40; // m/s
constexpr double softest_hit = 0.25;
constexpr double audible_pace = 0.2; // tyres fade out below this share of top speed
constexpr double pass_by_range = 9;  // m
constexpr double hard_panned = 3;    // m

audio::CueEvent cue_for(const sim::Event& event) {
    const double force = ramp(0.0, loudest_closing_speed, event.amount);
    const auto hit = static_cast<float>(lerp(softest_hit, 1.0, force));
    const auto pan = static_cast<float>(std::clamp(event.right / hard_panned, -1.0, 1.0));
    switch (event.kind) {
    case EventKind::countdown:
        return {Cue::countdown};
    case EventKind::green_light:
        return {Cue::go};
    case EventKind::checkpoint:
        return {Cue::checkpoint};
    case EventKind::lap:
        return {Cue::lap};
    case EventKind::finish:
        return {Cue::goal};
    case EventKind::clock_low:
        return {Cue::low_time};
    case EventKind::time_up:
        return {Cue::time_up};
    case EventKind::hit_car:
    case EventKind::hit_barrier:
        return {Cue::bump, hit, pan};
    case EventKind::hit_scenery:
        return {Cue::crash, hit, pan};
    case EventKind::overtake:
        return {Cue::pass_by, static_cast<float>(force * ramp(pass_by_range, 0.0, std::abs(event.right))),
                pan};
    }
    return {};
}

} // namespace

void add_cues(const Race& race, std::size_t entrant, std::vector<audio::CueEvent>& cues) {
    for (const sim::Event& event : race.events()) {
        if (event.entrant != entrant) {
            continue;
        }
        // A lap line is a checkpoint too, but one chime is enough.
        if (event.kind == EventKind::lap && !cues.empty() && cues.back().cue == Cue::checkpoint) {
            cues.pop_back();
        }
        cues.push_back(cue_for(event));
    }
}

audio::CarSound car_sound(const Race& race, std::size_t entrant) {
    const sim::Car& car = race.state().entrants[entrant].car;
    const double pace = car.speed.value / race.setup().entries[entrant].handling.top_speed;
    const auto rolling = [&](double amount) {
        return static_cast<float>(amount * ramp(0.0, audible_pace, pace));
    };
    return {
        .volume = 1,
        .revs = static_cast<float>(car.engine.revs.value),
        .load = static_cast<float>(std::min(car.input.throttle(), 1 - car.input.braking())),
        .speed = static_cast<float>(pace),
        .skid = rolling(car.contact.skid),
        .kerb = rolling(car.contact.kerb),
        .dirt = rolling(car.contact.dirt),
        .scrape = rolling(car.contact.scrape),
    };
}

} // namespace sundrift::game
