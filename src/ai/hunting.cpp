#include "hunting.hpp"

#include "sundrift/core/trig.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::ai {
namespace {

constexpr double bolting_pace = 1.25;
constexpr double dawdling_pace = 0.55;
constexpr double waiting_pace = 0.7;
constexpr double being_passed = 3;              // m of lead
constexpr track::Spread out_of_sight{220, 520}; // m of lead
constexpr double weaving_range = 45;            // m
constexpr double weaving_hz = 0.35;

constexpr double ramming_range = 70;           // m
constexpr double pickup_range = 190;           // m
constexpr track::Spread firing_range{30, 140}; // m
constexpr double line_of_fire = 2.5;           // m to each side

double lead_of_quarry(const sim::RaceState& state) {
    return state.entrants.back().standing.distance - state.entrants[sim::hunter].standing.distance;
}

} // namespace

bool is_quarry(const sim::RaceSetup& setup, std::size_t entrant) {
    return setup.mode == sim::Mode::pursuit && entrant != sim::hunter;
}

double fleeing_pace(const sim::RaceSetup& setup, const sim::RaceState& state) {
    const double lead = lead_of_quarry(state);
    const bool bolts = state.pursuit.panic_ticks > 0 || lead < being_passed ||
                       state.entrants.back().standing.status == sim::Status::finished;
    return bolts ? bolting_pace
                 : lerp(setup.chase.pace, dawdling_pace, ramp(out_of_sight.low, out_of_sight.high, lead));
}

double hunting_pace(const sim::RaceState& state) {
    return lead_of_quarry(state) < 0 ? waiting_pace : 1;
}

double pursuit_offset(const sim::RaceSetup& setup, const sim::RaceState& state, std::size_t entrant,
                      const Skill& skill, double on_line) {
    const double lead = lead_of_quarry(state);
    if (entrant != sim::hunter) {
        const double swing = setup.chase.weave * trig::sin(2 * pi * weaving_hz * state.time());
        return lead > 0 && lead < weaving_range && setup.chase.weave > 0 ? swing : on_line;
    }
    if (lead > 0 && lead < ramming_range) {
        return state.entrants.back().car.position.offset;
    }
    const track::Position& own = state.entrants[entrant].car.position;
    for (const sim::Pickup& pickup : state.pursuit.pickups) {
        const track::Gap gap = setup.course.gap(own, pickup.position).value_or(track::Gap{});
        if (skill.uses_pedals && state.pursuit.rack.size() < sim::rack_size && gap.ahead > 0 &&
            gap.ahead < pickup_range) {
            return own.offset + gap.right;
        }
    }
    return on_line;
}

bool has_a_shot(const sim::RaceSetup& setup, const sim::RaceState& state) {
    const track::Position& own = state.entrants[sim::hunter].car.position;
    const track::Gap quarry =
        setup.course.gap(own, state.entrants.back().car.position).value_or(track::Gap{});
    const auto in_the_way = [&](const sim::TrafficCar& member) {
        const track::Gap gap = setup.course.gap(own, member.car.position).value_or(track::Gap{});
        return gap.ahead > 0 && gap.ahead < quarry.ahead &&
               std::abs(gap.right - quarry.right * gap.ahead / quarry.ahead) < line_of_fire;
    };
    return !state.pursuit.rack.empty() && state.pursuit.rockets.empty() && quarry.ahead > firing_range.low &&
           quarry.ahead < firing_range.high && std::ranges::none_of(state.traffic.cars, in_the_way);
}

} // namespace sundrift::ai
