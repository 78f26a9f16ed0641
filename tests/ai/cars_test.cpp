#include "driven_race.hpp"
#include "sundrift/sim/car_physics.hpp"
#include "support/catch.hpp"

#include <functional>
#include <set>

using namespace sundrift;
using ai::DriverKind;
using test::DrivenRace;

namespace {

const std::string hard_bend = "section = [{ length = 300 }, { length = 280, turn = 76 }, { length = 500 }]";
const std::string hairpins =
    "section = [{ length = 200 }, { length = 400, turn = 150 }, { length = 400, turn = -150 }]";
const std::string tight_sweepers =
    "section = [{ length = 200 }, { length = 1200, turn = 350 }, { length = 1200, turn = -350 }]";

sim::RaceSetup setup_with(const sim::Handling& handling, const std::string& road) {
    sim::RaceSetup setup = test::setup_on(test::course_from(road));
    setup.entries[0].handling = handling;
    return setup;
}

struct Run {
    double seconds = 0;
    std::ptrdiff_t drifts = 0;
};

/// The expert's, from a flying start and with no boost.
Run run_through(const std::string& road, const sim::Handling& handling) {
    const sim::RaceSetup setup = setup_with(handling, road);
    DrivenRace race(setup, DriverKind::expert);
    race.place(0, 0, 0, handling.top_speed);
    race.race([&] { race.inputs[0].boost = false; });
    CHECK(race.standing().offroad_ticks == 0);
    return {race.standing().ended_at, race.count(sim::EventKind::drift)};
}

struct Sprint {
    double pace = 1; ///< at its start
    double offset = 0;
    double charge = 0;
    double length = 0;
};

double seconds_for(const Sprint& sprint, const sim::Handling& handling) {
    const sim::RaceSetup setup =
        setup_with(handling, "section = [{ length = 1200, width = 20, lanes = 4, island = 4 }]");
    test::Rig rig(setup);
    rig.place(0, 200, sprint.offset, sprint.pace * handling.top_speed);
    rig.car().boost.charge = sprint.charge;
    rig.inputs[0].boost = true;
    return rig.run_until([&] { return rig.car().position.distance > 200 + sprint.length; });
}

double seconds_across_three_lanes(const sim::Handling& handling) {
    const sim::RaceSetup setup = setup_with(handling, "section = [{ length = 400 }]");
    test::Rig rig(setup);
    rig.place(0, 100, -5, handling.top_speed);
    rig.inputs[0] = CarInput::from(1);
    return rig.run_until([&] { return rig.car().position.offset > 5; });
}

std::string quickest(const std::function<double(const sim::Handling&)>& seconds) {
    std::vector<std::pair<double, std::string>> times;
    for (const sim::CarModel& model : test::garage().models) {
        times.emplace_back(seconds(model.handling), model.id);
    }
    std::ranges::sort(times);
    return times[0].first < times[1].first ? times[0].second : "a tie";
}

} // namespace

TEST_CASE("a drift beats braking through a hard bend") {
    sim::Handling without_drift = test::handling();
    without_drift.drift_grip = 1;
    const Run drifting = run_through(hard_bend, test::handling());
    const Run braking = run_through(hard_bend, without_drift);
    CHECK(drifting.drifts == 1);
    CHECK(drifting.seconds < braking.seconds - 0.3);
}

TEST_CASE("each of the six cars is the quickest at something") {
    using Car = const sim::Handling&;
    std::set<sim::BodyId> bodies;
    for (const sim::CarModel& model : test::garage().models) {
        bodies.insert(model.livery.body);
    }
    REQUIRE(bodies.size() == 6);
    CHECK(quickest(seconds_across_three_lanes) == "sirocco");
    CHECK(quickest([](Car car) { return seconds_for({.offset = 5, .length = 900}, car); }) == "stiletto");
    CHECK(quickest([](Car car) { return run_through(hairpins, car).seconds; }) == "brawler");
    CHECK(quickest([](Car car) { return seconds_for({.pace = 0, .offset = 5, .length = 400}, car); }) ==
          "ibex");
    CHECK(quickest([](Car car) { return seconds_for({.offset = 0, .length = 400}, car); }) ==
          "ibex"); // on grass
    CHECK(quickest([](Car car) { return seconds_for({.offset = 5, .charge = 1, .length = 600}, car); }) ==
          "meteor");
    CHECK(quickest([](Car car) { return run_through(tight_sweepers, car).seconds; }) == "piccolo");
}

TEST_CASE(
    "about one bend of the tour in four cannot be taken flat out, and each is signed two seconds ahead") {
    constexpr double lock_with_the_roads_width = 1.1;
    int bends = 0;
    int hard_bends = 0;
    for (const track::TrackFile& file : test::catalogue().tracks()) {
        const track::Road road = track::compile_road(file);
        double start = 0;
        for (const track::Section& section : file.sections) {
            const double curvature = road.at(start + section.length / 2).curvature;
            const bool hard = sim::cornering_speed(test::handling(), curvature, lock_with_the_roads_width) <
                              test::handling().top_speed;
            bends += std::abs(section.turn) >= from_degrees(15) ? 1 : 0;
            hard_bends += hard ? 1 : 0;
            double bites_at = start;
            while (hard && std::abs(road.at(bites_at).curvature) * test::handling().flat_out_radius < 1) {
                ++bites_at;
            }
            const track::PropId sign = file.theme->prop_named(curvature > 0 ? "bend-right" : "bend-left");
            const auto before = road.scenery_between(bites_at - 4 * test::handling().top_speed,
                                                     bites_at - 2 * test::handling().top_speed);
            INFO(file.id << " at " << start << " m");
            CHECK((!hard || std::ranges::count(before, sign, &track::Placement::prop) > 0));
            start += section.length;
        }
    }
    CHECK(static_cast<double>(hard_bends) / bends == Approx(0.25).margin(0.06));
}

TEST_CASE("a computer driver works a manual's lever, and keeps off an island") {
    sim::RaceSetup setup = test::setup_on(test::course_named("lion-plain"));
    setup.entries[0].gears = sim::Gears::manual;
    DrivenRace race(setup, DriverKind::expert);
    race.race();
    CHECK(race.car().engine.lever == sim::Lever::high);
    CHECK(race.standing().offroad_ticks == 0);
}
