#include "overtaking.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/car_physics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sundrift::ai {
namespace {

constexpr double signalled_move = 4; // m; a lane
constexpr double lane_change_seconds = 2;
constexpr double least_closing = 4; // m/s; a car at the same speed is still worth planning round

constexpr double nose_margin = 1.5; // m
constexpr double reaction = 0.3;    // s before a swerve takes hold
constexpr double lock_in_swerves = 0.7;
constexpr double least_swerve_speed = 1; // m/s
constexpr double creep_speed = 7;        // m/s; a car that has stopped cannot steer round anything
constexpr double braking_used = 0.6;
constexpr int candidate_count = 17;

// Costs, against 1 for each metre off the wished line.
constexpr double cost_of_changing_mind = 0.6;
constexpr double cost_of_contact = 60;         // these three fall as the time to a hazard grows
constexpr double cost_of_crossing_behind = 12; // braking makes that safe
constexpr double cost_of_staying_behind = 40;

/// A car that we shall be level with between two times.
struct Hazard {
    double from = 0;
    double until = 0;
    double offset = 0;
    double clearance = 0;             ///< between centres
    double berth = 0;                 ///< the part of that which is only caution
    std::optional<double> safe_speed; ///< to stay behind it, unless it is already alongside

    bool blocks(double own_offset) const { return std::abs(own_offset - offset) < clearance - berth / 2; }
};

/// The most pressing hazards, without allocating.
class Hazards {
public:
    void add(const Hazard& hazard) {
        if (count_ < list_.size()) {
            list_[count_++] = hazard;
        } else if (Hazard& latest = *std::ranges::max_element(list_, {}, &Hazard::from);
                   hazard.from < latest.from) {
            latest = hazard;
        }
    }
    std::span<const Hazard> all() const { return {list_.data(), count_}; }

private:
    std::array<Hazard, 12> list_{};
    std::size_t count_ = 0;
};

void watch(const track::Course& course, const sim::Car& car, const sim::Car& other, const Skill& skill,
           Hazards& hazards) {
    const std::optional<track::Gap> gap = course.gap(car.position, other.position);
    const double reach = (car.footprint.length + other.footprint.length) / 2 + nose_margin;
    if (&other == &car || !gap || gap->ahead < -reach) {
        return;
    }
    const double closing = std::max(least_closing, car.speed.value - other.speed.value);
    const double room = std::max(0.0, gap->ahead - reach);
    if (room / closing > skill.foresight) {
        return;
    }
    const bool in_front = gap->ahead > reach - nose_margin;
    const double behind_it = other.speed.value + std::sqrt(2 * sim::full_braking * braking_used * room);
    // A car that signals takes up the part of the next lane that it could reach by then.
    const double moving =
        other.signal && skill.reads_signals
            ? sign_of(*other.signal) * signalled_move * ramp(0.0, lane_change_seconds, room / closing)
            : 0;
    hazards.add({
        .from = room / closing,
        .until = std::min(skill.foresight, (gap->ahead + reach) / closing),
        .offset = car.position.offset + gap->right + moving / 2,
        .clearance = (car.footprint.width + other.footprint.width + std::abs(moving)) / 2 + skill.berth,
        .berth = skill.berth,
        .safe_speed = in_front ? std::optional(std::max(creep_speed, behind_it)) : std::nullopt,
    });
}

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
        return (ramp(hazard.clearance, 0.0, nearest) + ramp(hazard.clearance, 0.0, std::abs(last))) / 2;
    }

    double cost(const Hazard& hazard) const {
        const double on_the_way =
            intrusion(hazard) * (hazard.safe_speed ? cost_of_crossing_behind : cost_of_contact);
        const double at_the_end = hazard.safe_speed && hazard.blocks(end) ? cost_of_staying_behind : 0;
        return (on_the_way + at_the_end) / (hazard.from + reaction);
    }
};

} // namespace

Intent find_way_through(const sim::RaceSetup& setup, const sim::RaceState& state, std::size_t entrant,
                        const Skill& skill, const Intent& wish, const track::Spread& room,
                        double previous_offset) {
    const sim::Car& car = state.entrants[entrant].car;
    Hazards hazards;
    for (const sim::Entrant& other : state.entrants) {
        watch(setup.course, car, other.car, skill, hazards);
    }
    for (const sim::TrafficCar& other : state.traffic.cars) {
        watch(setup.course, car, other.car, skill, hazards);
    }

    const double crossing = sim::crossing_speed(setup.entries[entrant].handling, car.speed.value);

    Intent best = wish;
    double best_cost = std::numeric_limits<double>::infinity();
    const auto consider = [&](double offset) {
        const double against = sign_of(offset - car.position.offset) * wish.push;
        const double speed = std::min(crossing, crossing - against) * lock_in_swerves;
        const Swerve swerve{car.position.offset, offset, std::max(least_swerve_speed, speed)};
        Intent intent{offset, wish.speed, wish.push};
        double cost =
            std::abs(offset - wish.offset) + cost_of_changing_mind * std::abs(offset - previous_offset);
        for (const Hazard& hazard : hazards.all()) {
            cost += swerve.cost(hazard);
            if (hazard.safe_speed && hazard.blocks(swerve.offset_at(hazard.from))) {
                intent.speed = std::min(intent.speed, *hazard.safe_speed);
            }
        }
        if (cost < best_cost) {
            best = intent;
            best_cost = cost;
        }
    };
    consider(std::clamp(wish.offset, room.low, room.high));
    for (int index = 0; index < candidate_count && !hazards.all().empty(); ++index) {
        consider(lerp(room.low, room.high, static_cast<double>(index) / (candidate_count - 1)));
    }
    return best;
}

} // namespace sundrift::ai
