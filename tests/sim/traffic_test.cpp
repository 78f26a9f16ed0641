#include "support/catch.hpp"
#include "support/races.hpp"

#include <cmath>
#include <map>
#include <set>

using namespace sundrift;
using namespace sundrift::sim;
using test::Rig;

namespace {

/// Across a car's own carriageway, between all the traffic that is about level with it.
double widest_gap_beside(const Rig& rig, const Car& car) {
    const track::RoadPoint road = rig.setup.course.at(car.position);
    const double inner = road.island > 0 ? road.island : -road.half_width;
    std::vector<track::Spread> taken{{road.half_width, road.half_width}};
    for (const TrafficCar& other : rig.state.traffic.cars) {
        const std::optional<track::Gap> gap = rig.setup.course.gap(car.position, other.car.position);
        const double out = other.car.position.offset * sign_of(track::side_of(car.position.offset));
        if (gap && std::abs(gap->ahead) < 14) {
            taken.push_back({out - other.car.footprint.width / 2, out + other.car.footprint.width / 2});
        }
    }
    std::ranges::sort(taken, {}, &track::Spread::low);
    double widest = 0;
    double free_from = inner;
    for (const track::Spread& spread : taken) {
        widest = std::max(widest, spread.low - free_from);
        free_from = std::max(free_from, spread.high);
    }
    return widest;
}

} // namespace

TEST_CASE("traffic stays on the road, arrives out of sight and always leaves a lane free") {
    RaceSetup setup = test::setup_on(test::course_named("azure-coast"), 1, Mode::arcade);
    setup.seed = GENERATE(1U, 2U, 3U);
    setup.difficulty = Difficulty::hard;
    Rig rig(setup);
    std::uint32_t known = rig.state.traffic.next_id;
    const std::uint32_t at_the_start = known;
    for (int tick = 0; tick < 50 * ticks_per_second; ++tick) {
        rig.car().position.offset = -6.4; // along the kerb, out of its way
        rig.car().speed.value = 80;
        rig.standing().clock = 99;
        rig.tick();
        for (const TrafficCar& member : rig.state.traffic.cars) {
            const auto gap_to = [&](const Car& car) {
                return setup.course.gap(car.position, member.car.position);
            };
            std::set<int> lanes_taken;
            for (const TrafficCar& other : rig.state.traffic.cars) {
                if (tick % 20 == 0 && gap_to(other.car) && std::abs(gap_to(other.car)->ahead) < 15) {
                    lanes_taken.insert(other.lane);
                }
            }
            if (lanes_taken.size() > 2 || std::abs(member.car.position.offset) > 5 ||
                (member.id >= known && gap_to(rig.car()).value().ahead < 700)) {
                FAIL("traffic car " << member.id << " at tick " << tick);
            }
        }
        known = rig.state.traffic.next_id;
    }
    CHECK(known > at_the_start + 15);
}

TEST_CASE("a pack falls into single file before the road narrows") {
    RaceSetup setup = test::setup_on(
        test::course_from(
            "seconds = 999\nsection = [{length = 1000, lanes = 6}, {length = 3000, lanes = 2}]"),
        1, Mode::arcade);
    setup.seed = GENERATE(1U, 2U, 3U);
    Rig rig(setup);
    int narrow_checks = 0;
    for (int step = 0; step < 120; ++step) {
        rig.place(0, step * 22, -setup.course.at({.distance = step * 22.0}).half_width - 0.4, 0);
        rig.run(0.5);
        for (const TrafficCar& first : rig.state.traffic.cars) {
            for (const TrafficCar& second : rig.state.traffic.cars) {
                if (first.id < second.id && first.car.position.leg == 0 &&
                    first.car.position.distance > 1120) {
                    REQUIRE(
                        std::abs(setup.course.gap(first.car.position, second.car.position).value().ahead) >
                        25);
                    ++narrow_checks;
                }
            }
        }
    }
    CHECK(narrow_checks > 100);
}

TEST_CASE("traffic keeps coming on a short circuit") {
    RaceSetup setup =
        test::setup_on(test::course_from("seconds = 999\n" + test::small_ring), 1, Mode::arcade);
    setup.laps = 20;
    Rig rig(setup);
    for (int tick = 0; tick < 90 * ticks_per_second; ++tick) {
        rig.car().position.offset = 6.4;
        rig.car().speed.value = 75;
        rig.tick();
    }
    CHECK(rig.state.traffic.cars.size() >= 4);
    CHECK(rig.state.traffic.next_id > 25);
}

TEST_CASE("traffic signals for over a second before it changes lane, and its cars never touch") {
    RaceSetup setup = test::setup_on(
        test::course_from("seconds = 999\nlanes = 4\nsection = [{ length = 12000 }]"), 1, Mode::arcade);
    setup.difficulty = Difficulty::hard;
    Rig rig(setup);
    struct Watched {
        int lane = 0;
        int signalled_ticks = 0;
    };
    std::map<std::uint32_t, Watched> watched;
    int changes = 0;
    for (int tick = 0; tick < 120 * ticks_per_second; ++tick) {
        rig.car().position.offset = -8.4;
        rig.car().speed.value = 70;
        rig.tick();
        for (const TrafficCar& member : rig.state.traffic.cars) {
            Watched& seen = watched.try_emplace(member.id, Watched{member.lane}).first->second;
            if (member.lane != seen.lane) {
                REQUIRE(seen.signalled_ticks > ticks_per_second);
                REQUIRE(sign_of(member.car.signal.value()) == member.lane - seen.lane);
                ++changes;
            }
            seen = {member.lane, member.car.signal ? seen.signalled_ticks + 1 : 0};
            if (member.car.recovery > 0) {
                FAIL("traffic car " << member.id << " was knocked at tick " << tick);
            }
        }
    }
    CHECK(changes > 10);
}

TEST_CASE("traffic keeps off an island") {
    const RaceSetup setup =
        test::setup_on(test::course_from("seconds = 999\nlanes = 4\nsection = [{ length = 900 }, "
                                         "{ length = 3000, width = 20, lanes = 4, island = 4 }]"),
                       1, Mode::arcade);
    Rig rig(setup);
    int beside_it = 0;
    for (int step = 0; step < 100; ++step) {
        rig.place(0, step * 30, -setup.course.at({.distance = step * 30.0}).half_width - 0.4, 60);
        rig.run(0.5);
        for (const TrafficCar& member : rig.state.traffic.cars) {
            const double island = setup.course.at(member.car.position).island;
            REQUIRE(std::abs(member.car.position.offset) - member.car.footprint.width / 2 > island);
            beside_it += island == 2 ? 1 : 0;
        }
    }
    CHECK(beside_it > 100);
}

TEST_CASE(
    "on every stage, traffic leaves a car's width on each carriageway, and moves across only with a signal") {
    for (const track::TrackFile& track : test::catalogue().tracks()) {
        RaceSetup setup = test::setup_on(track::compile_course(track), 1, Mode::arcade);
        setup.difficulty = Difficulty::hard;
        Rig rig(setup);
        for (int step = 0; step * 20 < setup.start_road().length - 800; ++step) {
            rig.standing().clock = 99;
            rig.place(0, step * 20, -setup.course.at({.distance = step * 20.0}).half_width - 0.4, 0);
            rig.run(0.25);
            for (const TrafficCar& member : rig.state.traffic.cars) {
                INFO(track.id << " at " << member.car.position.distance << " m");
                REQUIRE(widest_gap_beside(rig, member.car) > rig.car().footprint.width + 0.3);
                const track::Position& position = member.car.position;
                const track::Road& road = setup.course.road(position.road);
                const double astray = road.lane_offset(position.distance, member.lane) - position.offset;
                const bool lanes_change_now = road.lanes_at(position.distance) != member.lanes;
                REQUIRE((std::abs(astray) < 2.5 || member.car.signal || lanes_change_now));
            }
        }
    }
}

TEST_CASE("a player who has not yet found the keys meets nothing for ten seconds") {
    RaceSetup setup = test::setup_on(test::course_from(test::long_straight), 1, Mode::arcade);
    for (setup.seed = 1; setup.seed <= 30; ++setup.seed) {
        Rig rig(setup);
        rig.run(10);
        REQUIRE(rig.standing().collisions == 0);
    }
}
