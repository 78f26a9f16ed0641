#include "support/catch.hpp"
#include "support/races.hpp"

#include <cmath>

using namespace sundrift;
using namespace sundrift::sim;
using test::handling;
using test::Rig;

namespace {

const std::string timed_straight = "seconds = 10\ncheckpoint = [{ distance = 300, seconds = 7 }]\n"
                                   "section = [{ length = 900, district = \"beach\" }]";

void run_without_traffic(Rig& rig) {
    rig.run_until([&] {
        rig.state.traffic.cars.clear();
        return everyone_done(rig.state);
    });
}

} // namespace

TEST_CASE("crossing a line again pays nothing") {
    RaceSetup setup = test::setup_on(test::course_from(test::small_ring));
    setup.laps = 3;
    const double lap = setup.start_road().length;
    Rig rig(setup);
    const auto cross = [&](double distance) {
        for (int again = 0; again < 3; ++again) {
            rig.place(0, distance - 1, 0, 40);
            rig.run(0.1);
        }
    };
    cross(0);
    CHECK(rig.standing().checkpoints == 0);
    cross(600);
    CHECK(rig.standing().checkpoints == 1);
    CHECK(rig.standing().lap_ends.empty());
    cross(lap);
    CHECK(rig.standing().checkpoints == 2);
    CHECK(rig.standing().lap_ends.size() == 1);
    CHECK(rig.count(EventKind::lap) == 1);
}

TEST_CASE("a gate spans every offset that a car can reach") {
    const RaceSetup setup = test::setup_on(test::course_from(timed_straight));
    const track::Road& road = setup.start_road();
    for (int step = 0; step <= 100; ++step) {
        Rig rig(setup);
        const double left = -road.reach(300, track::Side::left);
        rig.place(0, 290, left + (road.reach(300, track::Side::right) - left) * step / 100, 30);
        rig.run(3);
        REQUIRE(rig.standing().checkpoints == 1);
    }
}

TEST_CASE("a finish is timed to the instant, not to the tick") {
    const RaceSetup setup = test::setup_on(test::course_from("section = [{ length = 400 }]"));
    const double from = GENERATE(300.0, 300.2, 300.45);
    Rig rig(setup);
    rig.place(0, from, 0, handling().top_speed);
    run_without_traffic(rig);
    CHECK(rig.standing().ended_at == Approx((400 - from) / handling().top_speed).margin(1e-6));
}

TEST_CASE("places go by progress, and a finisher keeps its place when it is passed") {
    const RaceSetup setup = test::setup_on(test::course_from("section = [{ length = 400 }]"), 3);
    Rig rig(setup);
    rig.place(0, 399, -4, 20);
    rig.place(1, 100, 0, 20);
    rig.place(2, 380, 4, 80);
    rig.run(1);
    CHECK(rig.count(EventKind::pass_by) == 1);
    CHECK(rig.standing(0).place == 1);
    CHECK(rig.standing(2).place == 2);
    CHECK(rig.standing(1).place == 3);
    CHECK(players_done(setup, rig.state));
    CHECK_FALSE(everyone_done(rig.state));
}

TEST_CASE("on stages of different lengths, the car nearer its next gate leads") {
    const RaceSetup setup = test::setup_on(test::tour_from("thunder-falls"), 2);
    Rig rig(setup);
    for (const std::size_t index : {0U, 1U}) {
        rig.car(index).route.choose(0, index == 0 ? track::Side::left : track::Side::right);
        rig.car(index).position =
            setup.course.advance({}, setup.start_road().length + 3000 - 50.0 * index, rig.car(index).route);
        rig.car(index).position.offset = 0;
    }
    rig.run(0.1);
    REQUIRE(setup.course.road(rig.car(0).position.road).length >
            setup.course.road(rig.car(1).position.road).length + 100);
    CHECK(rig.standing(1).place == 1);
}

TEST_CASE("the arcade clock") {
    RaceSetup setup = test::setup_on(test::course_from(timed_straight), 1, Mode::arcade);

    SECTION("is extended by a checkpoint, and what is left is scored") {
        Rig rig(setup);
        run_without_traffic(rig);
        CHECK(rig.standing().status == Status::finished);
        CHECK(rig.standing().clock.value() == Approx(17 - rig.standing().ended_at).margin(0.01));
        CHECK(rig.standing().score.time_left == Approx(10'000 * rig.standing().clock.value()));
    }
    SECTION("ends the race once it is at zero and the car has stopped") {
        Rig rig(setup);
        rig.inputs[0] = CarInput::from(0, 0.8);
        run_without_traffic(rig);
        CHECK(rig.standing().status == Status::time_up);
        CHECK(rig.standing().ended_at == Approx(10.7).margin(0.5));
        CHECK(rig.count(EventKind::clock_low) == 6);
    }
    SECTION("is saved by rolling over a checkpoint") {
        Rig rig(setup);
        rig.state.traffic.cars.clear();
        rig.place(0, 270, 0, 70);
        rig.standing().clock = 0.01;
        rig.run(1);
        CHECK(rig.standing().clock.value() > 6);
    }
    SECTION("is longer on easy and shorter on hard") {
        setup.course = test::course_from("seconds = 50\n" + test::long_straight);
        setup.difficulty = Difficulty::easy;
        CHECK(Rig(setup).standing().clock == 60);
        setup.difficulty = Difficulty::hard;
        CHECK(Rig(setup).standing().clock == 49);
    }
}

TEST_CASE("however a car meets a fork's nose, it ends up on the way that it was nearer to") {
    const RaceSetup setup = test::setup_on(test::tour_from("azure-coast"));
    for (int step = -60; step <= 60; ++step) {
        const double offset = step * std::abs(step) / 280.0;
        Rig rig(setup);
        rig.place(0, setup.start_road().length - 10, offset, 80);
        for (int tick = 0; tick < 6 * ticks_per_second; ++tick) {
            const track::Position before = rig.car().position;
            rig.inputs[0] = CarInput::from(tick > ticks_per_second ? -before.offset / 3 : 0);
            rig.tick();
            if (std::abs(setup.course.gap(before, rig.car().position).value().right) > 0.3) {
                FAIL("a jump at tick " << tick << " from an offset of " << offset);
            }
        }
        INFO("from an offset of " << offset);
        REQUIRE(rig.car().route.choice(0) == track::side_of(offset));
        REQUIRE(rig.standing().next_gate.leg >= 1);
        REQUIRE(rig.car().contact.dirt == 0);
        REQUIRE(rig.car().speed.value > 40);
        REQUIRE((std::abs(offset) > 0.5 || rig.count(EventKind::hit_scenery) > 0));
    }
}

TEST_CASE("a copy of the state carries on exactly as the original does") {
    const RaceSetup setup = test::setup_on(test::course_named("azure-coast"), 3, Mode::arcade);
    Rig original(setup);
    original.run(6);
    Rig copy(setup);
    copy.state = original.state;
    original.run(6);
    CHECK(state_hash(copy.state) != state_hash(original.state));
    copy.run(6);
    CHECK(state_hash(copy.state) == state_hash(original.state));
}

TEST_CASE("random input never takes a car out of bounds or makes a number that is not finite") {
    RaceSetup setup =
        test::setup_on(test::course_from(test::small_ring), 6, GENERATE(Mode::race, Mode::arcade));
    setup.laps = 5;
    Rig rig(setup);
    Random random(9);
    for (int burst = 0; burst < 400; ++burst) {
        for (CarInput& input : rig.inputs) {
            input = {static_cast<std::int8_t>(random.bits()), 0,
                     static_cast<std::uint8_t>(random.chance(0.1) ? 255 : 0)};
        }
        rig.run(0.2);
        for (const auto& [car, standing] : rig.state.entrants) {
            REQUIRE(std::abs(car.position.offset) < 12);
            REQUIRE(car.speed.value == Approx(42).margin(42));
            REQUIRE(std::abs(car.suspension.heave.value + car.suspension.roll.value +
                             car.suspension.slip.value) < 2);
        }
    }
}
