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

constexpr double hardest_landing = 16; // m/s

std::optional<audio::CueEvent> cue_for(const sim::Event& event) {
    using Heard = audio::CueEvent;
    const double force = ramp(0.0, loudest_closing_speed, event.amount);
    const auto hit = static_cast<float>(lerp(softest_hit, 1.0, force));
    const auto pan = static_cast<float>(std::clamp(event.right / hard_panned, -1.0, 1.0));
    switch (event.kind) {
    case EventKind::countdown:
        return Heard{Cue::countdown};
    case EventKind::green_light:
        return Heard{Cue::go};
    case EventKind::checkpoint:
        return Heard{Cue::checkpoint};
    case EventKind::lap:
        return Heard{Cue::lap};
    case EventKind::finish:
        return Heard{Cue::goal};
    case EventKind::clock_low:
        return Heard{Cue::low_time};
    case EventKind::time_up:
        return Heard{Cue::time_up};
    case EventKind::hit_car:
    case EventKind::hit_barrier:
        return Heard{Cue::bump, hit, pan};
    case EventKind::hit_scenery:
        return Heard{Cue::crash, hit, pan};
    case EventKind::spin:
    case EventKind::tumble:
        return Heard{Cue::crash};
    case EventKind::landing:
        return Heard{Cue::landing, static_cast<float>(ramp(0.0, hardest_landing, event.amount))};
    case EventKind::near_miss:
        return Heard{Cue::near_miss, 1, pan};
    case EventKind::boost_ready:
        return Heard{Cue::boost_ready};
    case EventKind::boost:
        return Heard{Cue::boost};
    case EventKind::overtake: // these are heard as the other car goes by, and from the tyres
    case EventKind::drift:
    case EventKind::pickup:
    case EventKind::rocket_fired:
    case EventKind::rocket_hit:
    case EventKind::quarry_hurt:
        break;
    case EventKind::pass_by:
        return Heard{Cue::pass_by,
                     static_cast<float>(force * ramp(pass_by_range, 0.0, std::abs(event.right))), pan};
    }
    return std::nullopt;
}

} // namespace

void add_cues(const HeardRace& race, std::span<const sim::Event> events, std::vector<audio::CueEvent>& cues) {
    const std::size_t entrant = race.listeners.front();
    const std::size_t first = cues.size();
    for (const sim::Event& event : events) {
        if (event.entrant != entrant) {
            continue;
        }
        const std::optional<audio::CueEvent> cue = cue_for(event);
        if (!cue) {
            continue;
        }
        // A lap line is a checkpoint too, and a spin follows its hit, but one sound is enough.
        const bool follows_on =
            event.kind == EventKind::lap || event.kind == EventKind::spin || event.kind == EventKind::tumble;
        if (follows_on && cues.size() > first) {
            cues.pop_back();
        }
        cues.push_back(*cue);
    }
}

void listen_to(const HeardRace& race, float volume, audio::Soundscape& sound) {
    const std::size_t entrant = race.listeners.front();
    const sim::Car& car = race.state.entrants[entrant].car;
    const double pace = car.speed.value / race.setup.entries[entrant].handling.top_speed;
    const auto rolling = [&](double amount) {
        return static_cast<float>(amount * ramp(0.0, audible_pace, pace));
    };
    sound.occasion = audio::Occasion::driving;
    sound.car = {
        .volume = volume,
        .revs = static_cast<float>(car.engine.revs.value),
        .load = static_cast<float>(std::min(car.input.throttle(), 1 - car.input.braking())),
        .speed = static_cast<float>(std::min(1.0, pace)),
        .skid = rolling(car.contact.skid),
        .kerb = rolling(car.contact.kerb),
        .dirt = rolling(car.contact.dirt),
        .scrape = rolling(car.contact.scrape),
    };
}

} // namespace sundrift::game
