#include "race_sound.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace sundrift::game {
namespace {

using audio::Cue;
using sim::EventKind;

constexpr double split_pan = 0.45;
constexpr double resting_volume = 0.5; // of a listener whose race is over, while another's goes on

constexpr double loudest_closing_speed = 40; // m/s
constexpr double hardest_landing = 16;       // m/s
constexpr double softest_hit = 0.25;
constexpr double pass_by_range = 9; // m
constexpr double hard_panned = 3;   // m
constexpr double widest_pan = 0.85;
constexpr double blast_half_heard_at = 90; // m
constexpr double knock_half_heard_at = 12; // m
constexpr double same_accident = 6;        // m

constexpr double audible_pace = 0.2;    // tyres fade out below this share of top speed
constexpr double red_line_pace = 1.08;  // in top gear
constexpr double revs_per_pace = 0.85;  // beyond it
constexpr double airborne_flare = 0.12; // of the revs, with nothing to hold the wheels back
constexpr double tunnel_mouth = 12;     // m either side of a portal, over which the echo grows
constexpr double strongest_gale = 4;    // the amount of weather times its wind, m/s

constexpr double traffic_red_line = 60; // m/s
constexpr double traffic_load = 0.55;
constexpr std::uint32_t first_traffic_id = 64; // above any entrant's

/// Where a listener's sounds sit in the mix.
struct Seat {
    const sim::Car* car = nullptr;
    double pan = 0;
    double gain = 1;

    /// The pan for a side of the listener, in -1..1, within the room that its seat leaves.
    float placed(double side) const { return static_cast<float>(pan + side * (widest_pan - std::abs(pan))); }
};

/// Listeners take the left and the right in turn, as their views do, and share the power of one.
Seat seat_of(const HeardRace& race, std::size_t place) {
    const auto racing = [&race](std::size_t entrant) {
        return race.state.entrants[entrant].standing.status == sim::Status::racing;
    };
    const std::size_t entrant = race.listeners[place];
    const bool resting = !racing(entrant) && std::ranges::any_of(race.listeners, racing);
    const double side = race.listeners.size() == 1 ? 0 : place % 2 == 0 ? -1 : 1;
    return {&race.state.entrants[entrant].car, side * split_pan,
            (resting ? resting_volume : 1) / std::sqrt(static_cast<double>(race.listeners.size()))};
}

/// A car as the listener nearest to it finds it.
struct Bearing {
    Seat seat;
    track::Gap gap;

    double distance() const { return std::hypot(gap.ahead, gap.right); }
};

/// Nothing if it is out of everyone's earshot.
std::optional<Bearing> bearing_of(const HeardRace& race, const sim::Car& car) {
    std::optional<Bearing> nearest;
    for (std::size_t place = 0; place < race.listeners.size(); ++place) {
        const sim::Car& listener = race.state.entrants[race.listeners[place]].car;
        if (const std::optional<track::Gap> gap = race.setup.course.gap(listener.position, car.position)) {
            if (std::hypot(gap->ahead, gap->right) < (nearest ? nearest->distance() : audio::earshot)) {
                nearest = {seat_of(race, place), *gap};
            }
        }
    }
    return nearest;
}

double side_at(double right) {
    return std::clamp(right / hard_panned, -1.0, 1.0);
}

bool happened(EventKind kind, std::size_t entrant, std::span<const sim::Event> events) {
    return std::ranges::any_of(
        events, [&](const sim::Event& event) { return event.kind == kind && event.entrant == entrant; });
}

/// One sound for an accident, as bad as what it led to. Nothing for any other event.
std::optional<audio::CueEvent> cue_for_hit(const sim::Event& event, std::span<const sim::Event> events) {
    if (event.kind == EventKind::spin || event.kind == EventKind::tumble) {
        return audio::CueEvent{event.kind == EventKind::spin ? Cue::crash : Cue::tumble};
    }
    const bool hit = event.kind == EventKind::hit_car || event.kind == EventKind::hit_scenery ||
                     event.kind == EventKind::hit_barrier;
    if (!hit || happened(EventKind::spin, event.entrant, events) ||
        happened(EventKind::tumble, event.entrant, events)) {
        return std::nullopt;
    }
    const double force = lerp(softest_hit, 1.0, ramp(0.0, loudest_closing_speed, event.amount));
    return audio::CueEvent{event.kind == EventKind::hit_barrier ? Cue::rail : Cue::bump,
                           static_cast<float>(force)};
}

/// What a listener hears of an event of their own, before it is panned.
std::optional<audio::CueEvent> cue_for(const sim::Event& event, std::span<const sim::Event> events) {
    const auto heard = [](Cue cue, double strength = 1) {
        return std::optional(audio::CueEvent{cue, static_cast<float>(strength)});
    };
    switch (event.kind) {
    case EventKind::countdown:
        return heard(Cue::countdown);
    case EventKind::green_light:
        return heard(Cue::go);
    case EventKind::checkpoint: // a lap line is one too, but one sound is enough
        return happened(EventKind::lap, event.entrant, events) ? std::nullopt : heard(Cue::checkpoint);
    case EventKind::lap:
        return heard(Cue::lap);
    case EventKind::finish:
        return heard(Cue::goal);
    case EventKind::clock_low:
        return heard(Cue::low_time);
    case EventKind::time_up:
        return heard(Cue::time_up);
    case EventKind::landing:
        return heard(Cue::landing, ramp(0.0, hardest_landing, event.amount));
    case EventKind::pass_by:
        return heard(Cue::pass_by, ramp(0.0, loudest_closing_speed, event.amount) *
                                       ramp(pass_by_range, 0.0, std::abs(event.right)));
    case EventKind::near_miss:
        return heard(Cue::near_miss);
    case EventKind::boost_ready:
        return heard(Cue::boost_ready);
    case EventKind::boost:
        return heard(Cue::boost);
    case EventKind::pickup:
        return heard(Cue::pickup);
    case EventKind::rocket_fired:
        return heard(Cue::rocket_fired);
    case EventKind::rocket_hit:
        return heard(Cue::rocket_hit, 1 / (1 + std::abs(event.amount) / blast_half_heard_at));
    case EventKind::quarry_hurt:
        return heard(Cue::quarry_hurt);
    default: // the rest are accidents, or are heard from the tyres or the other car
        return cue_for_hit(event, events);
    }
}

/// Somebody else's accident. One with the listener has been heard already.
std::optional<audio::CueEvent> overheard(const HeardRace& race, const sim::Event& event,
                                         std::span<const sim::Event> events) {
    std::optional<audio::CueEvent> cue = cue_for_hit(event, events);
    const std::optional<Bearing> bearing =
        cue ? bearing_of(race, race.state.entrants[event.entrant].car) : std::nullopt;
    if (!bearing || (event.kind == EventKind::hit_car && bearing->distance() < same_accident)) {
        return std::nullopt;
    }
    cue->strength *= static_cast<float>(bearing->seat.gain / (1 + bearing->distance() / knock_half_heard_at));
    cue->pan = bearing->seat.placed(bearing->gap.right / std::max(hard_panned, bearing->distance()));
    return cue;
}

/// How far inside a tunnel a car sounds, in 0..1.
double tunnel_at(const track::Course& course, const sim::Car& car) {
    double inside = 0;
    for (const double along : {-tunnel_mouth, 0.0, tunnel_mouth}) {
        const track::Position place = course.advance(car.position, along, car.route);
        inside += course.road(place.road).district_at(place.distance).nearest().tunnel ? 1 : 0;
    }
    return inside / 3;
}

const track::Theme& theme_at(const track::Course& course, const sim::Car& car) {
    return course.road(car.position.road).theme_at(car.position.distance);
}

double load_of(const sim::Car& car) {
    const double throttle = std::min(car.input.throttle(), 1 - car.input.braking());
    return car.crash.under_way() ? 0 : std::max(throttle, car.boost.thrust.value);
}

audio::CarSound own_sound(const HeardRace& race, std::size_t place, double volume) {
    const Seat seat = seat_of(race, place);
    const sim::Car& car = *seat.car;
    const double pace = car.speed.value / race.setup.entries[race.listeners[place]].handling.top_speed;
    const double revs = car.engine.revs.value + revs_per_pace * std::max(0.0, pace - red_line_pace) +
                        (car.flight.airborne() ? airborne_flare : 0);
    const auto rolling = [pace](double amount) {
        return static_cast<float>(amount * ramp(0.0, audible_pace, pace));
    };
    const auto tunnel = static_cast<float>(tunnel_at(race.setup.course, car));
    const bool wet = theme_at(race.setup.course, car).surface == track::Surface::wet;
    // Beside an island the kerb is on the side of the road's middle.
    const track::RoadPoint road = race.setup.course.at(car.position);
    const bool by_island =
        road.island > 0 && std::abs(car.position.offset) < (road.island + road.half_width) / 2;
    return {
        .body = race.setup.garage->body(car.livery.body).name,
        .volume = static_cast<float>(volume * seat.gain),
        .pan = static_cast<float>(seat.pan),
        .gear =
            car.engine.lever == sim::Lever::automatic ? car.engine.gear : static_cast<int>(car.engine.lever),
        .revs = static_cast<float>(revs),
        .load = static_cast<float>(load_of(car)),
        .boost = static_cast<float>(car.boost.thrust.value),
        .speed = static_cast<float>(pace),
        .slipstream = static_cast<float>(car.slipstream.value),
        .skid = rolling(car.contact.skid),
        .drift = static_cast<float>(std::abs(car.drift.depth.value)),
        .kerb = rolling(car.contact.kerb),
        .dirt = rolling(car.contact.dirt),
        .scrape = rolling(car.contact.scrape),
        .edge = static_cast<float>(side_at(by_island ? -car.position.offset : car.position.offset)),
        .wet = wet && !car.flight.airborne() ? 1 - tunnel : 0,
        .tunnel = tunnel,
    };
}

/// The nearest of the cars that no listener drives.
std::vector<audio::PassingCar> passing_cars(const HeardRace& race, double volume) {
    std::vector<audio::PassingCar> passing;
    const auto add = [&](std::uint32_t id, const sim::Car& car, double revs, double load) {
        if (const std::optional<Bearing> bearing = bearing_of(race, car)) {
            passing.push_back({.id = id,
                               .body = race.setup.garage->body(car.livery.body).name,
                               .volume = static_cast<float>(volume * bearing->seat.gain),
                               .pan = static_cast<float>(bearing->seat.pan),
                               .revs = static_cast<float>(revs),
                               .load = static_cast<float>(load),
                               .right = static_cast<float>(bearing->gap.right),
                               .ahead = static_cast<float>(bearing->gap.ahead),
                               .speed = static_cast<float>(car.speed.value),
                               .listener_speed = static_cast<float>(bearing->seat.car->speed.value),
                               .tunnel = static_cast<float>(tunnel_at(race.setup.course, car))});
        }
    };
    for (std::size_t entrant = 0; entrant < race.state.entrants.size(); ++entrant) {
        const sim::Car& car = race.state.entrants[entrant].car;
        if (std::ranges::count(race.listeners, entrant) == 0) {
            add(static_cast<std::uint32_t>(entrant), car, car.engine.revs.value, load_of(car));
        }
    }
    for (const sim::TrafficCar& member : race.state.traffic.cars) {
        add(first_traffic_id + member.id, member.car, member.car.speed.value / traffic_red_line,
            traffic_load);
    }
    std::ranges::sort(passing, {},
                      [](const audio::PassingCar& car) { return std::hypot(car.ahead, car.right); });
    passing.resize(std::min(passing.size(), audio::max_passing_cars));
    return passing;
}

/// The worst that any listener is out in.
audio::WeatherSound weather_of(const HeardRace& race, std::span<const audio::CarSound> cars, float volume) {
    audio::WeatherSound heard;
    for (std::size_t place = 0; place < cars.size(); ++place) {
        const track::Weather& weather = theme_at(race.setup.course, *seat_of(race, place).car).weather;
        const float exposed = volume * (1 - cars[place].tunnel);
        const auto gale =
            static_cast<float>(ramp(0.0, strongest_gale, weather.amount * std::abs(weather.wind)));
        if (weather.kind == track::WeatherKind::rain) {
            heard.rain = std::max(heard.rain, exposed * weather.amount);
        } else if (weather.kind == track::WeatherKind::snow || weather.kind == track::WeatherKind::sand) {
            heard.gale = std::max(heard.gale, exposed * gale);
        }
    }
    return heard;
}

/// A press of the throttle. Its times are in seconds since the car came onto the turntable.
struct Blip {
    double revs = 0;
    double rises = 0;
    double peaks = 0;
    double idles = 0;
};

constexpr std::array garage_blips{Blip{.revs = 0.5, .rises = 0.15, .peaks = 0.4, .idles = 1.0},
                                  Blip{.revs = 0.9, .rises = 0.55, .peaks = 1.05, .idles = 2.2}};
constexpr double garage_silent_at = 3.2;

} // namespace

void add_cues(const HeardRace& race, std::span<const sim::Event> events, std::vector<audio::CueEvent>& cues) {
    for (const sim::Event& event : events) {
        const auto place = static_cast<std::size_t>(std::ranges::find(race.listeners, event.entrant) -
                                                    race.listeners.begin());
        const bool own = place < race.listeners.size();
        std::optional<audio::CueEvent> cue = own ? cue_for(event, events) : overheard(race, event, events);
        const bool for_all = event.kind == EventKind::countdown || event.kind == EventKind::green_light;
        if (!cue || (for_all && place != 0)) {
            continue;
        }
        if (own && !for_all) {
            const Seat seat = seat_of(race, place);
            cue->strength *= static_cast<float>(std::sqrt(seat.gain)); // a cue is brief, and must get through
            cue->pan = seat.placed(side_at(event.right));
        }
        cues.push_back(*cue);
    }
}

void listen_to(const HeardRace& race, float volume, audio::Soundscape& sound) {
    sound.occasion = audio::Occasion::driving;
    sound.cars.clear();
    for (std::size_t place = 0; place < race.listeners.size(); ++place) {
        sound.cars.push_back(own_sound(race, place, volume));
    }
    sound.passing = passing_cars(race, volume);
    sound.weather = weather_of(race, sound.cars, volume);
}

void rev_in_garage(std::string_view body, double seconds, audio::Soundscape& sound) {
    double revs = 0;
    bool pressing = false;
    for (const Blip& blip : garage_blips) {
        revs = std::max(revs, blip.revs * std::min(smooth_ramp(blip.rises, blip.peaks, seconds),
                                                   smooth_ramp(blip.idles, blip.peaks, seconds)));
        pressing = pressing || (seconds > blip.rises && seconds < blip.peaks);
    }
    sound.cars.push_back(
        {.body = body,
         .volume = static_cast<float>(ramp(garage_silent_at, garage_blips.back().idles, seconds)),
         .revs = static_cast<float>(revs),
         .load = pressing ? 1.0F : 0.0F});
}

} // namespace sundrift::game
