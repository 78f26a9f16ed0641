#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/car_physics.hpp"
#include "support/catch.hpp"
#include "support/races.hpp"

#include <cmath>

using namespace sundrift;
using namespace sundrift::sim;
using test::handling;
using test::Rig;

namespace {

const std::string long_right_hander =
    "width = 30\nsection = [{ length = 960, turn = 303 }]"; // 170 m in radius

void brake_for(Rig& rig, double seconds, double steering) {
    rig.inputs[0] = CarInput::from(steering, 0, 1);
    rig.run(seconds);
    rig.inputs[0] = CarInput::from(steering);
    rig.tick();
}

/// Runs with the car held to one offset.
void run_pinned(Rig& rig, double seconds, double offset = 0) {
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
        rig.car().position.offset = offset;
        rig.tick();
    }
}

} // namespace

TEST_CASE("a tap of the brake starts a drift, but only while steering hard at speed") {
    const RaceSetup setup = test::setup_on(test::course_from(long_right_hander));
    const auto drifts = [&](double seconds, double steering, double pace) {
        Rig rig(setup);
        rig.place(0, 100, 0, pace * handling().top_speed);
        brake_for(rig, seconds, steering);
        return rig.count(EventKind::drift) == 1 && rig.car().drift.into == track::side_of(steering);
    };
    CHECK(drifts(0.001, 1, 1));
    CHECK(drifts(0.19, -0.7, 0.6));
    CHECK_FALSE(drifts(0.25, 1, 1));
    CHECK_FALSE(drifts(0.1, 0.3, 1));
    CHECK_FALSE(drifts(0.1, 1, 0.3));
}

TEST_CASE("a drift") {
    const RaceSetup setup = test::setup_on(test::course_from(long_right_hander));
    Rig rig(setup);
    rig.place(0, 100, 0, handling().top_speed);
    brake_for(rig, 0.08, 1);

    SECTION("holds a bend that the tyres alone cannot, for a little speed, and earns boost") {
        run_pinned(rig, 4);
        CHECK(rig.car().moved.right > 0);
        CHECK(rig.car().speed.value / handling().top_speed == Approx(0.92).margin(0.01));
        CHECK(cornering_speed(handling(), 1 / 170.0, 1) < 0.8 * handling().top_speed);
        CHECK(rig.car().boost.charge > Boost::least_charge);
        CHECK(rig.count(EventKind::boost_ready) == 1);
    }
    SECTION("outlasts a feathered key, but not a straightened wheel") {
        rig.inputs[0] = {};
        rig.run(0.3);
        CHECK(rig.car().drift.into);
        rig.run(0.2);
        CHECK_FALSE(rig.car().drift.into);
    }
    SECTION("is caught at once by steering against it") {
        rig.inputs[0] = CarInput::from(-0.5);
        rig.tick();
        CHECK_FALSE(rig.car().drift.into);
    }
    SECTION("still slows under a held brake") {
        brake_for(rig, 1, 1);
        CHECK(rig.car().speed.value < 0.6 * handling().top_speed);
    }
}

TEST_CASE("drifting along a straight earns nothing") {
    RaceSetup setup = test::setup_on(test::course_from(test::long_straight), 1, Mode::arcade);
    Rig rig(setup);
    rig.state.traffic.cars.clear();
    rig.place(0, 100, -4, handling().top_speed);
    brake_for(rig, 0.05, 1);
    run_pinned(rig, 3);
    CHECK(rig.car().drift.into);
    CHECK(rig.car().boost.charge == 0);
    CHECK(rig.standing().score.drifts == 0);
}

TEST_CASE("slipstream gains time, and charges the boost") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight), 2);
    double charge = 0;
    const auto time_behind_a_car_at = [&](double offset) {
        Rig rig(setup);
        rig.place(0, 100, 0, handling().top_speed);
        rig.place(1, 145, offset, handling().top_speed);
        const double seconds = rig.run_until([&] { return rig.car().position.distance > 700; });
        charge = rig.car().boost.charge;
        CHECK(rig.standing().collisions == 0);
        return seconds;
    };
    const double alone = time_behind_a_car_at(4);
    CHECK(charge == 0);
    CHECK(time_behind_a_car_at(0) < alone - 0.2);
    CHECK(charge > 0.5);
}

TEST_CASE("a boost that is full takes no more charge") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight), 2);
    Rig rig(setup);
    rig.place(0, 100, 0, handling().top_speed);
    rig.place(1, 145, 0, handling().top_speed);
    rig.car().boost.charge = 0.95;
    rig.run(3);
    CHECK(rig.car().boost.charge == 1);
}

TEST_CASE("the boost needs a charge, adds a fifth to the top speed, and runs out") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    Rig rig(setup);
    rig.place(0, 100, 0, handling().top_speed);
    rig.inputs[0].boost = true;
    rig.car().boost.charge = 0.3;
    rig.run(1);
    CHECK(rig.car().speed.value == handling().top_speed);
    rig.car().boost.charge = 1;
    rig.tick();
    rig.inputs[0].boost = false;
    rig.run(3);
    CHECK(rig.car().speed.value / handling().top_speed == Approx(1.2).margin(0.005));
    rig.run(9);
    CHECK(rig.car().speed.value / handling().top_speed == Approx(1).margin(0.005));
    CHECK(rig.count(EventKind::boost) == 1);
}

TEST_CASE("a car of the traffic pays once for an overtake, and more for a near miss") {
    const RaceSetup setup = test::setup_on(test::course_from(test::long_straight), 1, Mode::arcade);
    const auto [room, near_misses] = GENERATE(table<double, int>({{0.4, 1}, {1.4, 0}}));
    Rig rig(setup);
    rig.state.traffic.cars.resize(1);
    for (int again = 0; again < 2; ++again) {
        const Car& other = rig.state.traffic.cars.front().car;
        const double apart = (other.footprint.width + rig.car().footprint.width) / 2 + room;
        rig.place(0, other.position.distance - 10,
                  other.position.offset - sign_of(other.position.offset) * apart, 80);
        rig.run(0.4);
    }
    CHECK(rig.count(EventKind::pass_by) == 2);
    CHECK(rig.count(EventKind::near_miss) == near_misses);
    CHECK(rig.standing().score.overtakes == 2000 + 3000 * near_misses);
    CHECK((rig.car().boost.charge > 0.05) == (near_misses == 1));
}

TEST_CASE("a manual beats the automatic if it is changed in time, and loses if it is not") {
    RaceSetup setup = test::setup_on(test::course_from(test::long_straight));
    const auto distance_with = [&](Gears gears, double change_at_pace) {
        setup.entries[0].gears = gears;
        Rig rig(setup);
        rig.run_until([&] {
            rig.inputs[0].shift = rig.car().speed.value >= change_at_pace * handling().top_speed; // and held
            return rig.state.time() >= 12;
        });
        return rig.car().position.distance;
    };
    const double automatic = distance_with(Gears::automatic, 0);
    CHECK(distance_with(Gears::automatic, 2) == automatic);
    CHECK(distance_with(Gears::manual, 0.6) > automatic + 15);
    CHECK(distance_with(Gears::manual, 0) < automatic - 50);
    CHECK(distance_with(Gears::manual, 2) < automatic - 150);
}

TEST_CASE("a sharp crest is a jump at speed, and only a hump at a crawl") {
    const RaceSetup setup = test::setup_on(test::course_from(
        "section = [{length = 100}, {length = 44, rise = 3.2}, {length = 66, rise = -4.2}, {length = 400}]"));
    const double pace = GENERATE(1.0, 0.4);
    Rig rig(setup);
    rig.place(0, 90, 0, pace * handling().top_speed);
    rig.inputs[0] =
        CarInput::from(0, pace < 1 ? 1 - cruising_throttle(handling(), rig.car().speed.value) : 0);
    double highest = 0;
    rig.run_until([&] {
        highest = std::max(highest, rig.car().flight.height);
        return rig.car().position.distance > 400;
    });
    CHECK(highest == Approx(pace < 1 ? 0 : 3).margin(pace < 1 ? 0 : 1.5));
    CHECK(rig.count(EventKind::landing) == (pace < 1 ? 0 : 1));
    CHECK_FALSE(rig.car().flight.airborne());
}

TEST_CASE("rain, snow and sand take a little grip, but not from an all-weather car") {
    track::Theme theme = *test::track_from(test::long_straight).theme;
    theme.surface = GENERATE(track::Surface::wet, track::Surface::snowy, track::Surface::sandy);
    track::TrackFile file = test::track_from(long_right_hander);
    const auto slide_on = [&](const track::Theme& its_theme, const Handling& car) {
        file.theme = &its_theme;
        RaceSetup setup = test::setup_on(track::compile_course(file));
        setup.entries[0].handling = car;
        Rig rig(setup);
        rig.place(0, 100, 0, 50);
        rig.run(0.5);
        return rig.car().position.offset;
    };
    const track::Theme& dry = *file.theme;
    CHECK(slide_on(theme, handling()) / slide_on(dry, handling()) == Approx(1.1).margin(0.05));
    const Handling& ibex = test::garage().find("ibex")->handling;
    CHECK(slide_on(theme, ibex) == Approx(slide_on(dry, ibex)));
}

TEST_CASE("an island slows a car as the verge does") {
    const RaceSetup setup =
        test::setup_on(test::course_from("section = [{ length = 2000, width = 20, lanes = 4, island = 4 }]"));
    const auto [offset, pace] = GENERATE(table<double, double>({{0, 0.45}, {4, 1}, {-4, 1}}));
    Rig rig(setup);
    rig.place(0, 300, offset, handling().top_speed);
    rig.run(5);
    CHECK(rig.car().speed.value / handling().top_speed == Approx(pace).margin(0.01));
}
