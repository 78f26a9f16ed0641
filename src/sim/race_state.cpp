#include "sundrift/sim/race_state.hpp"

#include "sundrift/core/hash.hpp"

namespace sundrift::sim {
namespace {

double code_of(std::optional<track::Side> side) {
    return side ? sign_of(*side) : 0;
}

void add(Hasher& hasher, const track::Position& position) {
    hasher.add(position.road, position.leg, position.distance, position.offset);
}

void add(Hasher& hasher, const Car& car) {
    add(hasher, car.position);
    hasher.add(car.livery.body, car.route.bits());
    hasher.add(car.moved.ahead, car.moved.right, car.speed.value, car.yaw.value, car.slide, car.recovery);
    hasher.add(car.input.steer, car.input.lift, car.input.brake, car.engine.gear, car.engine.revs.value);
    hasher.add(car.contact.kerb, car.contact.dirt, car.contact.skid, car.contact.scrape, car.contact.shock);
    hasher.add(car.input.boost, car.input.shift, car.input.fire, car.engine.lever, code_of(car.signal),
               car.slipstream.value);
    hasher.add(code_of(car.drift.into), car.drift.depth.value, car.drift.brake_ticks, car.drift.slack_ticks);
    hasher.add(car.boost.charge, car.boost.ready, car.boost.lit, car.boost.thrust.value, car.flight.height,
               car.flight.rise);
    hasher.add(car.crash.severity, car.crash.thrown, car.crash.ticks, car.crash.ticks_left);
    for (const SecondOrderFilter& spring : {car.suspension.heave, car.suspension.roll, car.suspension.slip}) {
        hasher.add(spring.lead, spring.value);
    }
}

void add(Hasher& hasher, const Standing& standing) {
    const NextGate& gate = standing.next_gate;
    hasher.add(standing.status, standing.place, gate.road, gate.leg, gate.index, standing.checkpoints);
    hasher.add(standing.distance, standing.ended_at, standing.clock.value_or(-1), standing.collisions);
    hasher.add(standing.score.speed, standing.score.overtakes, standing.score.drifts,
               standing.score.time_left);
    hasher.add(standing.offroad_ticks, standing.stall_ticks, standing.longest_stall_ticks);
    for (const double lap_end : standing.lap_ends) {
        hasher.add(lap_end);
    }
    for (const double split : standing.splits) {
        hasher.add(split);
    }
}

void add(Hasher& hasher, const Pursuit& pursuit) {
    hasher.add(pursuit.damage, pursuit.panic_ticks, pursuit.rockets_fired, pursuit.pickups_laid);
    for (const Guidance guidance : pursuit.rack) {
        hasher.add(guidance);
    }
    for (const Rocket& rocket : pursuit.rockets) {
        add(hasher, rocket.position);
        hasher.add(rocket.id, rocket.guidance, rocket.yaw, rocket.speed, rocket.ticks, rocket.lost);
    }
    for (const Pickup& pickup : pursuit.pickups) {
        add(hasher, pickup.position);
        hasher.add(pickup.guidance);
    }
}

} // namespace

std::uint64_t state_hash(const RaceState& state) {
    Hasher hasher;
    hasher.add(state.tick, state.traffic.next_id, state.traffic.room, state.traffic.random.state());
    for (const Entrant& entrant : state.entrants) {
        add(hasher, entrant.car);
        add(hasher, entrant.standing);
    }
    for (const TrafficCar& member : state.traffic.cars) {
        add(hasher, member.car);
        hasher.add(member.id, member.pack, member.lane, member.lanes, member.cruise, code_of(member.changing),
                   member.change_in, member.overtaken_by);
    }
    add(hasher, state.pursuit);
    return hasher.value();
}

} // namespace sundrift::sim
