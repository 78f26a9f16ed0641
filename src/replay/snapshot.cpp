// The order and the steps of the fields here are part of the file's format.
#include "snapshot.hpp"

#include "bytes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sundrift::replay {
namespace {

/// A quantity is stored as a whole number of steps, and is never further from zero than its limit.
struct Measure {
    double step = 0;
    double limit = 0;
};

constexpr Measure along{0.01, 2e7}; // m
constexpr Measure across{0.01, 1000};
constexpr Measure height{0.005, 1000};
constexpr Measure speed{0.05, 1000}; // m/s
constexpr Measure angle{0.002, 7};
constexpr Measure share{1.0 / 64, 1};
constexpr Measure fine_share{1.0 / 512, 2};
constexpr Measure seconds{0.01, 1e6};
constexpr Measure points{10, 2e10};

constexpr int most_legs = 1000;
constexpr int most_ticks = 10 * ticks_per_second; // of anything that a car counts down
constexpr int most_gears = 9;
constexpr std::size_t most_things = 1000;
constexpr int full_channel = 255;

class Packer {
public:
    explicit Packer(Snapshot& snapshot) : snapshot_(snapshot) { snapshot.clear(); }

    template <class Whole>
    void whole(const Whole& value, int /*low*/ = 0, int /*high*/ = 0) {
        snapshot_.push_back(static_cast<std::int32_t>(value));
    }
    template <class Enum>
    void choice(Enum value, Enum /*last*/) {
        whole(value);
    }
    void real(double value, Measure measure) {
        whole(std::lround(std::clamp(value, -measure.limit, measure.limit) / measure.step));
    }
    void side(std::optional<track::Side> side) { whole(side ? sign_of(*side) : 0); }
    void route(const track::Route& route) { whole(route.bits()); }
    void clock(std::optional<double> clock) { real(clock.value_or(-1), seconds); }
    void channel(float value) { whole(std::lround(value * full_channel)); }
    void body(sim::BodyId body) { whole(body); }
    void fit(const track::Position& /*position*/) {}
    void fit(const sim::NextGate& /*gate*/) {}
    template <class Thing>
    void count(const std::vector<Thing>& things, std::size_t /*most*/) {
        whole(things.size());
    }

private:
    Snapshot& snapshot_;
};

class Unpacker {
public:
    Unpacker(const Snapshot& snapshot, const track::Course& course, std::span<const sim::BodyId> bodies)
        : words_(snapshot), course_(course), bodies_(bodies) {}

    template <class Whole>
    void whole(Whole& value, int low = std::numeric_limits<int>::min(),
               int high = std::numeric_limits<int>::max()) {
        value = static_cast<Whole>(next(low, high));
    }
    template <class Enum>
    void choice(Enum& value, Enum last) {
        whole(value, 0, static_cast<int>(last));
    }
    void real(double& value, Measure measure) {
        const auto most = static_cast<int>(std::lround(measure.limit / measure.step));
        value = next(-most, most) * measure.step;
    }
    void side(std::optional<track::Side>& side) {
        const int sign = next(-1, 1);
        side = sign != 0 ? std::optional(track::side_of(sign)) : std::nullopt;
    }
    void route(track::Route& route) {
        std::uint32_t bits = 0;
        whole(bits);
        route = {};
        for (int leg = 0; bits != 0; ++leg, bits >>= 1U) {
            route.choose(leg, (bits & 1U) != 0 ? track::Side::right : track::Side::left);
        }
    }
    void clock(std::optional<double>& clock) {
        double left = 0;
        real(left, seconds);
        clock = left >= 0 ? std::optional(left) : std::nullopt;
    }
    void channel(float& value) { value = static_cast<float>(next(0, full_channel)) / full_channel; }
    void body(sim::BodyId& body) {
        body = bodies_[static_cast<std::size_t>(next(0, static_cast<int>(bodies_.size()) - 1))];
    }
    // Another version may have built the road a little longer, or with more gates.
    void fit(track::Position& position) const {
        position.distance =
            std::clamp(position.distance, 0.0, std::nextafter(road(position.road).length, 0.0));
    }
    void fit(sim::NextGate& gate) const {
        const std::size_t gates = road(gate.road).checkpoints.size();
        require_fit(gates > 0);
        gate.index = std::min<std::size_t>(gate.index, gates - 1);
    }
    template <class Thing>
    void count(std::vector<Thing>& things, std::size_t most) {
        things.resize(static_cast<std::size_t>(next(0, static_cast<int>(most))));
    }

private:
    static void require_fit(bool sound) { require(sound, "a pose does not fit its course"); }
    const track::Road& road(track::RoadId id) const {
        require_fit(static_cast<std::size_t>(id) < course_.roads().size());
        return course_.road(id);
    }
    int next(int low, int high) {
        require_fit(!words_.empty() && words_.front() >= low && words_.front() <= high);
        const int word = words_.front();
        words_ = words_.subspan(1);
        return word;
    }

    std::span<const std::int32_t> words_;
    const track::Course& course_;
    std::span<const sim::BodyId> bodies_;
};

// Each of these takes a `Packer` and something constant, or an `Unpacker` and something to fill in.

void position_fields(auto& words, auto& position) {
    words.whole(position.road);
    words.whole(position.leg, -most_legs, most_legs);
    words.real(position.distance, along);
    words.real(position.offset, across);
    words.fit(position);
}

void car_fields(auto& words, auto& car) {
    position_fields(words, car.position);
    words.route(car.route);
    words.real(car.speed.value, speed);
    words.real(car.yaw.value, angle);
    words.real(car.suspension.heave.value, height);
    words.real(car.suspension.roll.value, angle);
    words.real(car.suspension.slip.value, angle);
    words.real(car.contact.shock, share);
    words.whole(car.recovery, 0, most_ticks);
    words.whole(car.input.brake);
    words.side(car.signal);
}

void entrant_car_fields(auto& words, auto& car) {
    car_fields(words, car);
    words.whole(car.input.steer);
    words.whole(car.input.lift);
    for (auto* contact : {&car.contact.kerb, &car.contact.dirt, &car.contact.skid, &car.contact.scrape}) {
        words.real(*contact, share);
    }
    words.choice(car.engine.lever, sim::Lever::high);
    words.whole(car.engine.gear, 0, most_gears);
    words.real(car.engine.revs.value, fine_share);
    words.side(car.drift.into);
    words.real(car.drift.depth.value, share);
    words.real(car.boost.charge, fine_share);
    words.whole(car.boost.lit);
    words.whole(car.boost.ready);
    words.real(car.boost.thrust.value, share);
    words.real(car.slipstream.value, share);
    words.real(car.flight.height, height);
    words.real(car.flight.rise, speed);
    words.choice(car.crash.severity, sim::Severity::tumble);
    words.choice(car.crash.thrown, track::Side::right);
    words.whole(car.crash.ticks, 0, most_ticks);
    words.whole(car.crash.ticks_left, 0, car.crash.ticks);
}

void standing_fields(auto& words, auto& standing, int entrants) {
    words.choice(standing.status, sim::Status::time_up);
    words.whole(standing.place, 1, entrants);
    words.whole(standing.next_gate.road);
    words.whole(standing.next_gate.leg, 0, most_legs);
    words.whole(standing.next_gate.index);
    words.fit(standing.next_gate);
    words.real(standing.distance, along);
    words.whole(standing.checkpoints);
    words.clock(standing.clock);
    for (auto* earned : {&standing.score.speed, &standing.score.overtakes, &standing.score.drifts,
                         &standing.score.time_left}) {
        words.real(*earned, points);
    }
}

void pursuit_fields(auto& words, auto& pursuit) {
    words.real(pursuit.damage, fine_share);
    words.count(pursuit.rack, sim::rack_size);
    for (auto& guidance : pursuit.rack) {
        words.choice(guidance, Guidance::relative);
    }
    words.count(pursuit.pickups, most_things);
    for (auto& pickup : pursuit.pickups) {
        words.choice(pickup.guidance, Guidance::relative);
        position_fields(words, pickup.position);
    }
    words.count(pursuit.rockets, most_things);
    for (auto& rocket : pursuit.rockets) {
        words.whole(rocket.id);
        words.choice(rocket.guidance, Guidance::relative);
        position_fields(words, rocket.position);
        words.real(rocket.yaw, angle);
    }
}

void race_fields(auto& words, auto& state) {
    for (auto& entrant : state.entrants) {
        entrant_car_fields(words, entrant.car);
        standing_fields(words, entrant.standing, static_cast<int>(state.entrants.size()));
    }
    words.count(state.traffic.cars, most_things);
    for (auto& member : state.traffic.cars) {
        words.whole(member.id);
        words.body(member.car.livery.body);
        for (auto* channel :
             {&member.car.livery.paint.r, &member.car.livery.paint.g, &member.car.livery.paint.b}) {
            words.channel(*channel);
        }
        car_fields(words, member.car);
    }
    pursuit_fields(words, state.pursuit);
}

} // namespace

void take_snapshot(const sim::RaceState& state, Snapshot& snapshot) {
    Packer packer(snapshot);
    race_fields(packer, state);
}

void restore(const Snapshot& snapshot, const sim::RaceSetup& setup, std::span<const sim::BodyId> bodies,
             sim::RaceState& state) {
    state.entrants.resize(setup.entries.size());
    Unpacker unpacker(snapshot, setup.course, bodies);
    race_fields(unpacker, state);

    const auto complete = [&setup](sim::Car& car) {
        car.footprint = setup.garage->body(car.livery.body).footprint;
        car.moved = {car.speed.value * tick_seconds, car.speed.value * car.yaw.value * tick_seconds};
    };
    for (std::size_t index = 0; index < state.entrants.size(); ++index) {
        state.entrants[index].car.livery = setup.entries[index].livery;
        complete(state.entrants[index].car);
    }
    for (sim::TrafficCar& member : state.traffic.cars) {
        complete(member.car);
    }
}

sim::BodyId body_named(const sim::Garage& garage, std::string_view name) {
    const auto found = std::ranges::find(garage.bodies, name, &sim::Body::name);
    return static_cast<sim::BodyId>(found != garage.bodies.end() ? found - garage.bodies.begin() : 0);
}

} // namespace sundrift::replay
