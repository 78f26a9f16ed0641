#include "sundrift/sim/car_physics.hpp"
#include "support/catch.hpp"
#include "support/races.hpp"

#include <cmath>

using namespace sundrift;
using namespace sundrift::sim;
using test::handling;
using test::Rig;

namespace {

/// Drives a car that the test pins to one offset, with nothing to hit.
double settled_speed_at(double offset) {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    Car car = start_race(setup).entrants[0].car;
    car.speed.value = handling().top_speed;
    for (int tick = 0; tick < 8 * ticks_per_second; ++tick) {
        car.position.offset = offset;
        drive(car, {}, handling(), setup.course);
    }
    return car.speed.value / handling().top_speed;
}

} // namespace

TEST_CASE("cars wait through a countdown of three seconds") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    Rig rig(setup);
    rig.state = start_race(setup);
    CHECK(rig.run_until([&] { return rig.count(EventKind::green_light) == 1; }) == Approx(3));
    CHECK(rig.count(EventKind::countdown) == 3);
    CHECK(rig.state.time() == 0);
    CHECK(rig.car().speed.value == 0);
}

TEST_CASE("with no input a car reaches 95% of 295 km/h in six to eight seconds, through five gears") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    Rig rig(setup);
    CHECK(rig.run_until([&] { return to_kmh(rig.car().speed.value) > 0.95 * 295; }) == Approx(7).margin(0.1));
    rig.run(5);
    CHECK(to_kmh(rig.car().speed.value) == Approx(295));
    CHECK(rig.car().engine.gear == 5);
    CHECK(rig.car().position.offset == 0);
}

TEST_CASE("full lock crosses three lanes in a little over a second") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    Rig rig(setup);
    const double direction = GENERATE(-1.0, 1.0);
    rig.place(0, 100, -6 * direction, handling().top_speed);
    rig.inputs[0] = CarInput::from(direction);
    CHECK(rig.run_until([&] { return rig.car().position.offset * direction > 6; }) ==
          Approx(1.15).margin(0.15));
}

TEST_CASE("the brake stops a car and never reverses it") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    Rig rig(setup);
    rig.place(0, 100, 0, handling().top_speed);
    rig.inputs[0] = CarInput::from(1, 0, 1);
    rig.run(3);
    const double stopped_at = rig.car().position.distance;
    rig.run(1);
    CHECK(rig.car().speed.value == 0);
    CHECK(rig.car().position.distance == stopped_at);
}

TEST_CASE("off the road a car slows to 45%, less with two wheels off, and not on the kerb") {
    CHECK(settled_speed_at(5.3) == Approx(1));
    CHECK(settled_speed_at(6.5) == Approx(0.725).margin(0.01));
    CHECK(settled_speed_at(-9) == Approx(0.45).margin(0.01));
}

TEST_CASE("a bend pushes a car wide, and full lock holds it up to the cornering speed") {
    const RaceSetup setup = test::setup_on(test::course_from("section = [{ length = 660, turn = 229.18 }]"));
    const double limit = cornering_speed(handling(), 1.0 / 150, 1);
    const auto drift = [&](double speed, double steering) {
        Rig rig(setup);
        rig.place(0, 100, 0, speed);
        rig.inputs[0] = CarInput::from(steering);
        for (int tick = 0; tick < ticks_per_second / 2; ++tick) {
            rig.car().speed.value = speed;
            rig.tick();
        }
        return rig.car().position.offset;
    };
    CHECK(limit < 0.85 * handling().top_speed);
    CHECK(drift(limit, 0) < -4);
    CHECK(drift(limit, 1) == Approx(0).margin(0.05));
    CHECK(drift(limit * 1.15, 1) < -0.5);
    CHECK(cornering_speed(handling(), 1 / handling().flat_out_radius, 1) == Approx(handling().top_speed));
}

TEST_CASE("the inside of a bend is shorter") {
    const RaceSetup setup =
        test::setup_on(test::course_from("section = [{ length = 660, turn = 229.18 }]"), 2);
    Rig rig(setup);
    rig.place(0, 200, 4.5, 50);
    rig.place(1, 200, -4.5, 50);
    rig.tick();
    CHECK(rig.car(0).moved.ahead / rig.car(1).moved.ahead == Approx(154.5 / 145.5).margin(0.001));
}

TEST_CASE("the body sinks in a dip, rises over a crest and settles") {
    const RaceSetup setup = test::setup_on(test::course_from(
        "section = [{length = 100}, {length = 200, rise = 12}, {length = 200, rise = -12}, {length = 900}]"));
    Rig rig(setup);
    rig.place(0, 0, 0, handling().top_speed);
    const auto heave_at = [&](double distance) {
        rig.run_until([&] { return rig.car().position.distance > distance; });
        return rig.car().suspension.heave.value;
    };
    CHECK(heave_at(135) < -0.05);
    CHECK(heave_at(310) > 0.1);
    CHECK(heave_at(900) == Approx(0).margin(0.001));
}
