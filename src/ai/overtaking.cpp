#include "overtaking.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/car_physics.hpp"

#include <algorithm>
#include <limits>

namespace sundrift::ai {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();
constexpr double sight = 260; // m

constexpr double signalled_move = 4; // m; a lane
constexpr double lane_change_seconds = 2;
constexpr double least_closing = 3;        // m/s; a car at the same speed is still worth planning round
constexpr double sliding_foresight = 0.25; // s for which another car is taken to keep moving across

constexpr double nose_margin = 1.5;        // m
constexpr double tail_notice = 0.35;       // s before a quicker car draws level, from which it is left room
constexpr double clear_of_its_tail = 0.8;  // of a width aside, from which one passes rather than follows
constexpr double squeezed_berth = 1.0 / 3; // with less of its berth, the car that is behind gives way
constexpr double decisive_gain = 6;        // m/s; unless it is going by this fast
constexpr double dropping_back = 2;        // m/s
constexpr double reaction = 0.3;           // s before a swerve or the brake takes hold
constexpr double lock_in_swerves = 0.7;
constexpr double least_swerve_speed = 1; // m/s
constexpr double creep_speed = 7;        // m/s; a car that has stopped cannot steer round anything
constexpr double braking_behind = 0.55;  // of full braking
constexpr double following_rate = 1.8;   // m/s of extra speed for each metre of room to spare
constexpr int candidate_count = 17;

// Costs, against 1 for each metre off the wished line. The last two fall as the time to a hazard grows.
constexpr double cost_of_changing_mind = 0.6;
constexpr double cost_of_crossing_behind = 12; // braking makes that safe
constexpr double cost_of_staying_behind = 40;

/// A move across the road at a steady speed.
struct Swerve {
    double start = 0;
    double end = 0;
    double speed = 0;

    double offset_at(double time) const {
        return approach(start, end, speed * std::max(0.0, time - reaction));
    }

    /// How far it cuts into a hazard's clearance, from 0 to 1.
    double intrusion(const Hazard& hazard) const {
        const double first = offset_at(hazard.from) - hazard.offset;
        const double last = offset_at(std::max(hazard.until, hazard.from + reaction * 2)) - hazard.offset;
        // Being too close already is held against it less than staying so or crossing over.
        const double nearest = first * last < 0 ? 0 : std::min(std::abs(first), std::abs(last));
        const auto cut = [&hazard](double apart) { return std::max(0.0, hazard.clearance - apart); };
        return (cut(nearest) + cut(std::abs(last))) / (2 * hazard.clearance);
    }

    double cost(const Hazard& hazard) const {
        const double at_the_end = hazard.blocks(end) ? cost_of_staying_behind : 0;
        return (intrusion(hazard) * cost_of_crossing_behind + at_the_end) / (hazard.from + reaction);
    }
};

/// The speed that settles a car behind `other`, with `spare` metres still to close.
double speed_behind(const sim::Car& other, double spare) {
    const double soon = other.speed.value - sim::full_braking * other.input.braking() * reaction / 2;
    const double stopping = std::sqrt(2 * sim::full_braking * braking_behind * std::max(0.0, spare));
    return std::max(creep_speed, soon + std::min(stopping, spare * following_rate));
}

} // namespace

Surroundings::Surroundings(const sim::RaceSetup& setup, const sim::RaceState& state, std::size_t entrant,
                           const Skill& skill, double wished_speed)
    : car_(state.entrants[entrant].car),
      crossing_speed_(sim::crossing_speed(setup.entries[entrant].handling, car_.speed.value)),
      between_neighbours_{-unbounded, unbounded}, giving_way_(unbounded) {
    const auto look_at = [&](const sim::Car& other) {
        const std::optional<track::Gap> gap = setup.course.gap(car_.position, other.position);
        if (&other != &car_ && gap && std::abs(gap->ahead) < sight) {
            watch(other, *gap, skill, wished_speed);
        }
    };
    // A hunter has no wish to miss its quarry.
    const bool hunting = setup.mode == sim::Mode::pursuit && entrant == sim::hunter &&
                         state.entrants[entrant].standing.status == sim::Status::racing;
    for (const sim::Entrant& other : std::span(state.entrants).first(hunting ? 0 : state.entrants.size())) {
        look_at(other.car);
    }
    for (const sim::TrafficCar& other : state.traffic.cars) {
        look_at(other.car);
    }
}

void Surroundings::watch(const sim::Car& other, const track::Gap& gap, const Skill& skill,
                         double wished_speed) {
    const double length = (car_.footprint.length + other.footprint.length) / 2;
    const double width = (car_.footprint.width + other.footprint.width) / 2;
    const double gaining = car_.speed.value - other.speed.value;
    const double offset = car_.position.offset + gap.right;
    const double sliding = (other.moved.right - car_.moved.right) / tick_seconds * sliding_foresight;

    const bool level = gap.ahead < length + nose_margin + std::max(0.0, gaining) * tail_notice &&
                       gap.ahead > -length - nose_margin + std::min(0.0, gaining) * tail_notice;
    if (level && (std::abs(gap.right) > width * clear_of_its_tail || std::abs(gap.ahead) < length)) {
        const double kept = width + skill.berth + std::max(0.0, -sliding * sign_of(gap.right));
        if (gap.right > 0) {
            between_neighbours_.high = std::min(between_neighbours_.high, offset - kept);
        } else {
            between_neighbours_.low = std::max(between_neighbours_.low, offset + kept);
        }
        if (gap.ahead > 0 && std::abs(gap.right) < width + skill.berth * squeezed_berth &&
            gaining < decisive_gain) {
            giving_way_ = std::min(giving_way_, std::max(creep_speed, other.speed.value - dropping_back));
        }
        return;
    }
    const double room = gap.ahead - length;
    const double spare = std::max(0.0, room - nose_margin);
    const double closing = std::max(least_closing, gaining);
    const bool pulling_away =
        other.speed.value > std::max(wished_speed, car_.speed.value) && other.input.brake == 0;
    if (room < 0 || spare > closing * skill.foresight + skill.headway ||
        (pulling_away && room > skill.headway)) {
        return;
    }
    // A car that signals takes up the part of the next lane that it could reach by then.
    const double moving =
        other.signal && skill.reads_signals
            ? sign_of(*other.signal) * signalled_move * ramp(0.0, lane_change_seconds, spare / closing)
            : other.moved.right / tick_seconds * sliding_foresight;
    const double clearance = width + std::abs(moving) / 2 + skill.berth;
    add({.from = spare / closing,
         .until = std::min(skill.foresight, (gap.ahead + length + nose_margin) / closing),
         .offset = offset + moving / 2,
         .clearance = clearance,
         .touching = clearance - skill.berth / 2,
         .safe_speed = speed_behind(other, room - skill.headway)});
}

void Surroundings::add(const Hazard& hazard) {
    if (count_ < hazards_.size()) {
        hazards_[count_++] = hazard;
    } else if (Hazard& latest = *std::ranges::max_element(hazards_, {}, &Hazard::from);
               hazard.from < latest.from) {
        latest = hazard;
    }
}

track::Spread Surroundings::room_within(const track::Spread& road) const {
    const auto on_the_road = [&road](double offset) { return std::clamp(offset, road.low, road.high); };
    const auto [low, high] = between_neighbours_;
    // Between two that leave too little, the middle is the best that there is.
    return low <= high ? track::Spread{on_the_road(low), on_the_road(high)}
                       : track::Spread{on_the_road((low + high) / 2), on_the_road((low + high) / 2)};
}

Intent Surroundings::way_through(const Intent& wish, const track::Spread& room,
                                 double previous_offset) const {
    const std::span hazards(hazards_.data(), count_);
    Swerve best;
    double best_cost = unbounded;
    const auto consider = [&](double offset) {
        const double against = sign_of(offset - car_.position.offset) * wish.push;
        const double speed = std::min(crossing_speed_, crossing_speed_ - against) * lock_in_swerves;
        const Swerve swerve{car_.position.offset, offset, std::max(least_swerve_speed, speed)};
        double cost =
            std::abs(offset - wish.offset) + cost_of_changing_mind * std::abs(offset - previous_offset);
        for (auto hazard = hazards.begin(); hazard != hazards.end() && cost < best_cost; ++hazard) {
            cost += swerve.cost(*hazard);
        }
        if (cost < best_cost) {
            best = swerve;
            best_cost = cost;
        }
    };
    consider(std::clamp(wish.offset, room.low, room.high));
    for (int index = 0; index < candidate_count && !hazards.empty(); ++index) {
        consider(lerp(room.low, room.high, static_cast<double>(index) / (candidate_count - 1)));
    }
    Intent intent{best.end, std::min(wish.speed, giving_way_), wish.push};
    for (const Hazard& hazard : hazards) {
        if (hazard.blocks(best.offset_at(hazard.from))) {
            intent.speed = std::min(intent.speed, hazard.safe_speed);
        }
    }
    return intent;
}

} // namespace sundrift::ai
