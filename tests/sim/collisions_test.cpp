#include "support/catch.hpp"
#include "support/races.hpp"
#include "sweep.hpp"

#include <cmath>

using namespace sundrift;
using namespace sundrift::sim;
using test::handling;
using test::Rig;

namespace {

constexpr double slack = 1e-6;

bool overlap(const Rig& rig, const Car& first, const Car& second) {
    const track::Gap gap = rig.setup.course.gap(first.position, second.position).value();
    return std::abs(gap.ahead) < first.footprint.length - slack &&
           std::abs(gap.right) < first.footprint.width - slack;
}

} // namespace

TEST_CASE("a sweep finds a box that was jumped clean over in one tick") {
    const auto touch = sweep({10, 0.5}, {-10, 0.5}, {4, 2});
    REQUIRE(touch);
    CHECK(touch->face == Face::end);
    CHECK(touch->parting.ahead == Approx(14));
    CHECK_FALSE(sweep({10, 2.1}, {-10, 2.1}, {4, 2}));
    CHECK_FALSE(sweep({10, 0}, {4.1, 0}, {4, 2}));
    CHECK_FALSE(sweep({1, 1.999}, {1, 2.1}, {4, 2})); // boxes that are parting are not pulled back together
    CHECK(sweep({1, 3}, {1, -3}, {4, 2}).value().face == Face::flank);
}

TEST_CASE("no speed takes a car through a parked one, from a thousand offsets and across the lap line") {
    RaceSetup setup = test::setup_on(test::course_from(test::small_ring), 2);
    setup.laps = 9;
    setup.entries[0].handling.top_speed = GENERATE(1.25 * handling().top_speed, 1500.0);
    setup.entries[0].handling.flat_out_radius = 0; // no push, so it goes where it is aimed
    Random random(7);
    for (int round = 0; round < 1000; ++round) {
        Rig rig(setup);
        const double parked_at = random.between(-6, 6);
        const double offset = random.between(-2.1, 2.1);
        rig.place(1, parked_at, 0, 0);
        rig.place(0, parked_at - random.between(5, 20), offset, setup.entries[0].handling.top_speed);
        rig.inputs[1] = CarInput::from(0, 1, 1);
        for (int tick = 0; tick < 40; ++tick) {
            rig.tick();
            REQUIRE_FALSE(overlap(rig, rig.car(0), rig.car(1)));
        }
        REQUIRE(rig.standing(0).collisions > 0);
    }
}

TEST_CASE("running into a slower car costs speed, counts once, and turns the car aside") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight), 2);
    Rig rig(setup);
    rig.place(0, 100, 0.3, 80);
    rig.place(1, 110, 0, 40);
    rig.run(0.4);
    CHECK(rig.car(0).speed.value < 55);
    CHECK(rig.car(0).position.offset > 0.7);
    CHECK(rig.standing(0).collisions == 1);
    CHECK(rig.standing(1).collisions == 1);
}

TEST_CASE("cars side by side push each other apart") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight), 2);
    Rig rig(setup);
    rig.place(0, 100, -2, 70);
    rig.place(1, 101, 1, 70);
    rig.inputs[0] = CarInput::from(1);
    for (int tick = 0; tick < 60; ++tick) {
        rig.tick();
        REQUIRE_FALSE(overlap(rig, rig.car(0), rig.car(1)));
    }
    CHECK(rig.car(1).position.offset > 1.5);
}

TEST_CASE(
    "a car that hits any tree loses most of its speed, and gets going again even while steering at it") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    Random random(8);
    const auto obstacles = setup.start_road().obstacles_between(100, 1200);
    REQUIRE(obstacles.size() > 50);
    for (const track::Obstacle& tree : obstacles) {
        Rig rig(setup);
        rig.place(0, tree.distance - 3.2, std::min(10.9, tree.offset + random.between(-1, 1)), 21);
        rig.inputs[0] = CarInput::from(random.between(-0.2, 1));
        rig.run(0.1);
        REQUIRE(rig.count(EventKind::hit_scenery) == 1);
        REQUIRE(rig.car().speed.value < 12);
        REQUIRE(rig.run_until([&] { return rig.car().position.distance > tree.distance + 3; }) < 2.5);
    }
}

TEST_CASE("a tree is a bump, a spin or a tumble by the speed, and control is back on the road within 2.5 s") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    const auto [kmh, spins, tumbles] =
        GENERATE(table<double, int, int>({{60, 0, 0}, {140, 1, 0}, {295, 0, 1}}));
    for (const track::Obstacle& tree : setup.start_road().obstacles_between(100, 400)) {
        Rig rig(setup);
        rig.place(0, tree.distance - 3, std::min(10.9, tree.offset), from_kmh(kmh));
        rig.inputs[0] = CarInput::from(1);
        rig.run(0.1);
        REQUIRE(rig.count(EventKind::hit_scenery) == 1);
        REQUIRE(rig.count(EventKind::spin) == spins);
        REQUIRE(rig.count(EventKind::tumble) == tumbles);
        REQUIRE((rig.car().input.steer == 0) == (spins + tumbles > 0));
        REQUIRE(rig.run_until([&] { return rig.car().input.steer > 0; }) < 2.4);
        REQUIRE((spins + tumbles == 0 || rig.car().contact.dirt == 0));
    }
}

TEST_CASE("running into traffic at top speed is only a bump, but a parked car is a tumble") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight), 2);
    const auto [kmh, spins, tumbles] =
        GENERATE(table<double, int, int>({{165, 0, 0}, {100, 1, 0}, {0, 0, 1}}));
    Rig rig(setup);
    rig.place(0, 100, 0, handling().top_speed);
    rig.place(1, 106, 0.2, from_kmh(kmh));
    rig.run(0.3);
    CHECK(rig.standing().collisions == 1);
    CHECK(rig.count(EventKind::spin) == spins);
    CHECK(rig.count(EventKind::tumble) == tumbles);
}

TEST_CASE("no car spins by running into the slowest traffic out of its slipstream") {
    RaceSetup setup = test::setup_on(test::course_from(test::long_straight), 2);
    setup.entries[1].handling.top_speed = from_kmh(165);
    for (const CarModel& model : test::garage().models) {
        setup.entries[0].handling = model.handling;
        Rig rig(setup);
        rig.place(0, 100, 0, model.handling.top_speed);
        rig.place(1, 180, 0, from_kmh(165));
        rig.run(3);
        CHECK(rig.standing().collisions == 1);
        CHECK(rig.count(EventKind::spin) == 0);
    }
}

TEST_CASE("however a car is driven into the scenery of a shipped track, it is never wedged") {
    for (const track::TrackFile& track : test::catalogue().tracks()) {
        const RaceSetup setup = test::setup_on(track::compile_course(track));
        Random random(11);
        for (int round = 0; round < 60; ++round) {
            Rig rig(setup);
            const double from = random.between(0, setup.start_road().length - 600);
            rig.place(0, from, 0, random.between(10, 80));
            rig.standing().next_gate.index = setup.start_road().checkpoints.size() - 1;
            for (int second = 0; second < 10; ++second) {
                rig.inputs[0] = CarInput::from(random.chance(0.8) ? 1 : random.between(-1, 1));
                rig.run(1);
            }
            INFO(track.id << " from " << from << " m, now at " << rig.car().position.distance << " m");
            REQUIRE(rig.standing().longest_stall_ticks < 1.5 * ticks_per_second);
        }
    }
}

TEST_CASE("nor is a car wedged by a fork's posts, nose or median") {
    const RaceSetup setup = test::setup_on(test::tour_from("thunder-falls"));
    Random random(12);
    for (int round = 0; round < 300; ++round) {
        Rig rig(setup);
        rig.place(0, setup.start_road().length - random.between(1, 260), random.between(-10, 10),
                  random.between(10, 80));
        for (int burst = 0; burst < 5; ++burst) {
            rig.inputs[0] = CarInput::from(random.between(-1.5, 1.5));
            rig.run(2);
        }
        INFO("round " << round);
        REQUIRE(rig.standing().longest_stall_ticks < 1.5 * ticks_per_second);
        REQUIRE(rig.standing().next_gate.leg == rig.car().position.leg);
    }
}

TEST_CASE("however a car meets an island's nose, it gets past") {
    const RaceSetup setup =
        test::setup_on(test::course_from("section = [{ length = 900, width = 20, lanes = 4, island = 4 }]"));
    const track::Obstacle nose =
        *std::ranges::find(setup.start_road().obstacles, 0, &track::Obstacle::offset);
    for (int step = -10; step <= 10; ++step) {
        for (const double speed : {5.0, 30.0, 80.0}) {
            Rig rig(setup);
            rig.place(0, nose.distance - 6, step * 0.2, speed);
            REQUIRE(rig.run_until([&] { return rig.car().position.distance > nose.distance + 5; }) < 3.5);
            REQUIRE(rig.count(EventKind::hit_scenery) > 0);
        }
    }
}

TEST_CASE("steering sideways into a tree is a knock") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    const track::Obstacle& tree = setup.start_road().obstacles_between(100, 200).front();
    Rig rig(setup);
    rig.place(0, tree.distance - 1, tree.offset - tree.radius - rig.car().footprint.width / 2 - 0.01, 30);
    rig.car().yaw.value = 0.25;
    rig.tick();
    CHECK(rig.count(EventKind::hit_scenery) == 1);
    CHECK(rig.car().speed.value < 24);
}

TEST_CASE("a barrier holds a car in and slows it") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    Rig rig(setup);
    rig.place(0, 100, 0, 80);
    rig.inputs[0] = CarInput::from(-1);
    rig.run(5);
    CHECK(rig.car().position.offset - rig.car().footprint.width / 2 == Approx(-7.5).margin(0.05));
    CHECK(rig.car().speed.value < 0.5 * handling().top_speed);
    CHECK(rig.standing().collisions == 1);
}
