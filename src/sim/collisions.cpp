#include "collisions.hpp"

#include "crash.hpp"
#include "sundrift/core/ramps.hpp"
#include "suspension.hpp"
#include "sweep.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace sundrift::sim {
namespace {

constexpr int recovery_ticks = ticks_per_second / 2;
constexpr double least_knock = 2;        // m/s; anything gentler is a rub, and is not counted
constexpr double search_range = 30;      // m; more than the longest body and a tick's travel
constexpr double roof_height = 1.6;      // m; a car that flies higher than this above another clears it
constexpr double glancing_overlap = 0.4; // m; a corner caught by less than this slides past

// Shares of the closing speed.
constexpr double shunt_passed_on = 0.2;
constexpr double shunt_rebound = 0.1;
constexpr double glancing_loss = 0.25;
constexpr double shunt_deflection = 0.1;
constexpr double scrape_rebound = 0.3;
constexpr double scrape_loss = 1.2;

constexpr double scrape_speed_kept = 0.84; // so that leaning on a rail never beats braking

constexpr double flank_rebound = 1.5;     // m/s
constexpr double bumped_speed = 8;        // m/s; a car that bumps into scenery is left with no more
constexpr double real_hit_speed = 16;     // m/s; such a hit counts however soon it follows a lesser knock
constexpr double crash_deflection = 6;    // m/s for each metre that the car must move to clear the obstacle
constexpr double crash_spare_room = 0.4;  // m
constexpr double least_scrape_speed = 15; // m/s; a car that leans on a wall keeps moving
constexpr double scrape_tau = 0.08;       // s

/// A car in a collision, and the entrant it belongs to unless it is traffic.
struct Party {
    Car& car;
    std::optional<std::size_t> entrant;
};

class Collider {
public:
    Collider(const track::Course& course, RaceState& state, Events& events)
        : course_(course), state_(state), events_(events) {}

    std::size_t party_count() const { return state_.entrants.size() + state_.traffic.cars.size(); }

    Party party(std::size_t index) const {
        const std::size_t entrants = state_.entrants.size();
        return index < entrants ? Party{state_.entrants[index].car, index}
                                : Party{state_.traffic.cars[index - entrants].car, std::nullopt};
    }

    void between_cars(const Party& first, const Party& second) {
        const std::optional<track::Gap> after = course_.gap(first.car.position, second.car.position);
        if (!after || std::abs(after->ahead) > search_range ||
            std::abs(first.car.flight.height - second.car.flight.height) > roof_height) {
            return;
        }
        const track::Gap before{after->ahead + first.car.moved.ahead - second.car.moved.ahead,
                                after->right + first.car.moved.right - second.car.moved.right};
        const track::Gap reach{(first.car.footprint.length + second.car.footprint.length) / 2,
                               (first.car.footprint.width + second.car.footprint.width) / 2};
        const std::optional<Touch> touch = sweep(before, *after, reach);
        if (!touch) {
            return;
        }
        if (touch->face == Face::flank) {
            rub(first, second, touch->parting.right, sign_of(touch->gap.right));
        } else if (touch->gap.ahead > 0) {
            shunt(first, second, touch->parting.ahead, touch->gap.right, reach.right);
        } else {
            shunt(second, first, -touch->parting.ahead, -touch->gap.right, reach.right);
        }
    }

    void with_scenery(const Party& driver) {
        Car& car = driver.car;
        for_obstacles_near(car, [&](const track::Obstacle& obstacle, const track::Gap& after) {
            const track::Gap before{after.ahead + car.moved.ahead, after.right + car.moved.right};
            const std::optional<Touch> touch = sweep(before, after, reach_of(car, obstacle));
            if (!touch) {
                return;
            }
            const double outwards = sign_of(obstacle.offset);
            const double right = sign_of(touch->gap.right);
            if (touch->face == Face::end && touch->gap.ahead > 0) {
                shift(car, {-touch->parting.ahead, 0});
                crash(driver, outwards);
            } else if (touch->face == Face::flank && right == outwards) {
                const double closing = car.moved.right * right / tick_seconds;
                shift(car, {0, -touch->parting.right});
                scrape(driver, EventKind::hit_scenery, closing, right);
            }
            // Nothing stands in the way of a car on its way back to the road, or it could be wedged for good.
        });
    }

    void with_barrier(const Party& driver) {
        Car& car = driver.car;
        const track::Side side = track::side_of(car.position.offset);
        const double outwards = sign_of(side);
        const double limit =
            course_.road(car.position.road).reach(car.position.distance, side) - car.footprint.width / 2;
        const double beyond = std::abs(car.position.offset) - limit;
        car.contact.scrape = FirstOrderFilter{car.contact.scrape}.step(beyond > 0 ? 1 : 0, scrape_tau);
        if (beyond <= 0) {
            return;
        }
        const double closing = car.moved.right * outwards / tick_seconds;
        shift(car, {0, -outwards * beyond});
        scrape(driver, EventKind::hit_barrier, closing, outwards);
    }

private:
    void shift(Car& car, const track::Gap& by) const {
        car.position.offset += by.right;
        // A car is not pushed back out of a fork's branch: its way has been chosen, and its gate passed.
        const bool in_a_branch = course_.road(car.position.road).branch.has_value();
        car.position = course_.advance(
            car.position, in_a_branch ? std::max(by.ahead, -car.position.distance) : by.ahead, car.route);
        car.moved = {car.moved.ahead + by.ahead, car.moved.right + by.right};
    }

    /// Counts a knock from the side `right`, unless it is too gentle or part of the last one.
    bool knock(const Party& party, EventKind kind, double closing, double right,
               std::optional<std::size_t> other = {}) {
        if (closing < least_knock || party.car.recovery > 0) {
            return false;
        }
        party.car.recovery = recovery_ticks;
        jolt(party.car, closing, -right);
        if (party.entrant) {
            Standing& standing = state_.entrants[*party.entrant].standing;
            standing.collisions += standing.status == Status::racing ? 1 : 0;
            events_.push_back({kind, *party.entrant, closing, right, other});
        }
        return true;
    }

    /// Only entrants spin or tumble, and only once for one accident.
    void upset(const Party& party, Severity severity, double thrown_right) {
        if (party.entrant && severity != Severity::bump && !party.car.crash.under_way()) {
            begin_crash(party.car, severity, track::side_of(thrown_right));
            events_.push_back(
                {severity == Severity::spin ? EventKind::spin : EventKind::tumble, *party.entrant});
        }
    }

    /// Side by side, with `second` on the side `right`.
    void rub(const Party& first, const Party& second, double parting, double right) {
        const double closing = (first.car.moved.right - second.car.moved.right) * right / tick_seconds;
        shift(first.car, {0, -parting / 2});
        shift(second.car, {0, parting / 2});
        for (const auto& [party, other, other_side] :
             {std::tuple{&first, &second, right}, std::tuple{&second, &first, -right}}) {
            if (knock(*party, EventKind::hit_car, closing, other_side, other->entrant)) {
                party->car.slide = -other_side * flank_rebound;
                party->car.speed.value = std::max(0.0, party->car.speed.value - closing * glancing_loss);
            }
        }
    }

    /// Nose to tail, with the centre of `front` lying `right` of the centre of `rear`.
    void shunt(const Party& rear, const Party& front, double parting, double right, double reach) {
        const double closing = std::max(0.0, rear.car.speed.value - front.car.speed.value);
        const double overlap = reach - std::abs(right);
        if (overlap < glancing_overlap) {
            shift(rear.car, {0, -sign_of(right) * overlap / 2});
            shift(front.car, {0, sign_of(right) * overlap / 2});
            rear.car.speed.value -= rear.car.recovery == 0 ? closing * glancing_loss : 0;
        } else {
            shift(rear.car, {-parting, 0});
            front.car.speed.value += closing * shunt_passed_on;
            const double rebound = std::max(0.0, front.car.speed.value - closing * shunt_rebound);
            rear.car.speed.value = std::min(rear.car.speed.value, rebound);
        }
        rear.car.slide = -sign_of(right) * (flank_rebound + closing * shunt_deflection);
        knock(rear, EventKind::hit_car, closing, right, front.entrant);
        knock(front, EventKind::hit_car, closing, -right, rear.entrant);
        upset(rear, overlap < glancing_overlap ? Severity::bump : severity_against_car(closing), -right);
    }

    /// Calls `visit` with each obstacle near a car, and the gap to it.
    template <class Visit>
    void for_obstacles_near(const Car& car, Visit visit) const {
        const auto search = [&](track::RoadId road, double from, double to) {
            for (const track::Obstacle& obstacle : course_.road(road).obstacles_between(from, to)) {
                const track::Position place{
                    .road = road, .distance = obstacle.distance, .offset = obstacle.offset};
                visit(obstacle, course_.gap(car.position, place).value());
            }
        };
        // Near either end of a road, the search reaches on to the neighbouring one.
        const track::Position from = course_.advance(car.position, -search_range, car.route);
        const track::Position to = course_.advance(car.position, search_range, car.route);
        if (from.leg == to.leg) {
            search(from.road, from.distance, to.distance);
        } else {
            search(from.road, from.distance, course_.road(from.road).length);
            search(to.road, 0, to.distance);
        }
    }

    static track::Gap reach_of(const Car& car, const track::Obstacle& obstacle) {
        return {car.footprint.length / 2 + obstacle.radius, car.footprint.width / 2 + obstacle.radius};
    }

    /// Head on into an obstacle. The car is thrown towards the road, far enough to clear all that stands
    /// level with it.
    void crash(const Party& driver, double outwards) {
        Car& car = driver.car;
        double to_clear = 0;
        for_obstacles_near(car, [&](const track::Obstacle& obstacle, const track::Gap& gap) {
            const track::Gap reach = reach_of(car, obstacle);
            if (obstacle.offset * outwards > 0 && std::abs(gap.ahead) < reach.ahead + crash_spare_room) {
                to_clear = std::max(to_clear, reach.right - gap.right * outwards);
            }
        });
        car.slide = -outwards * (to_clear + crash_spare_room) * crash_deflection;
        car.yaw.value = 0;
        const Severity severity = severity_against_scenery(car.speed.value);
        if (car.speed.value > real_hit_speed) {
            car.recovery = 0;
        }
        knock(driver, EventKind::hit_scenery, car.speed.value, outwards);
        upset(driver, severity, -outwards);
        if (!car.crash.under_way()) {
            car.speed.value = std::min(car.speed.value, bumped_speed);
        }
    }

    /// Sideways into a barrier or an obstacle on the side `right`.
    void scrape(const Party& driver, EventKind kind, double closing, double right) {
        Car& car = driver.car;
        car.yaw.value = 0;
        if (knock(driver, kind, closing, right)) {
            const double slowed = car.speed.value * scrape_speed_kept - closing * scrape_loss;
            car.speed.value = std::max(slowed, std::min(car.speed.value, least_scrape_speed));
            car.slide = -right * closing * scrape_rebound;
        }
    }

    const track::Course& course_;
    RaceState& state_;
    Events& events_;
};

} // namespace

void collide(const track::Course& course, RaceState& state, Events& events) {
    Collider collider(course, state, events);
    for (std::size_t first = 0; first < collider.party_count(); ++first) {
        for (std::size_t second = first + 1; second < collider.party_count(); ++second) {
            collider.between_cars(collider.party(first), collider.party(second));
        }
    }
    for (std::size_t index = 0; index < collider.party_count(); ++index) {
        const Party party = collider.party(index);
        const double outer_flank = std::abs(party.car.position.offset) + party.car.footprint.width / 2;
        // A car that is being thrown back to the road is not stopped on its way.
        const track::RoadPoint road = course.at(party.car.position);
        if ((outer_flank > road.half_width || road.island > 0) && !party.car.crash.under_way()) {
            collider.with_scenery(party);
        }
        collider.with_barrier(party);
    }
}

} // namespace sundrift::sim
