#include "driven_race.hpp"
#include "sundrift/sim/car_physics.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

using namespace sundrift;
using ai::DriverKind;
using sim::Status;
using test::DrivenRace;

TEST_CASE("a computed line is a few keyframes, on the road, with one at each checkpoint") {
    const track::Course course = test::course_named("nine-gates");
    const track::Road& road = course.road(track::Course::start);
    const ai::DrivingLine line(course, test::handling());
    const auto keyframes = line.path(track::Course::start).keyframes();
    CHECK(keyframes.size() < road.segment_count() / 6);
    for (const Keyframe& keyframe : keyframes) {
        CHECK(std::abs(keyframe.offset) <= 5);
    }
    for (const track::Checkpoint& checkpoint : road.checkpoints) {
        CHECK(std::ranges::any_of(keyframes, [&](const Keyframe& keyframe) {
            return std::abs(std::remainder(keyframe.distance - checkpoint.distance, road.length)) < 2.1;
        }));
    }
}

TEST_CASE("a driver follows the track file's own line") {
    const sim::RaceSetup setup = test::setup_on(
        test::course_from("line = [[0, -4, 120], [900, 4, 120]]\nsection = [{ length = 1000 }]"));
    DrivenRace race(setup, DriverKind::expert);
    double worst = 0;
    race.race([&] {
        const track::Position& position = race.car().position;
        if (position.leg == 0 && position.distance > 200 && position.distance < 950) {
            worst = std::max(worst, std::abs(position.offset - race.field.line(0).at(position).offset));
            CHECK(to_kmh(race.car().speed.value) == Approx(120).margin(2));
        }
    });
    CHECK(worst < 0.7);
}

TEST_CASE("the expert is drawn in before a road narrows, and so never lifts") {
    const sim::RaceSetup setup = test::setup_on(test::course_named("salt-mirror"), 1, sim::Mode::trial);
    DrivenRace race(setup, DriverKind::expert);
    double slowest = test::handling().top_speed;
    race.race(
        [&] { slowest = race.state.time() > 12 ? std::min(slowest, race.car().speed.value) : slowest; });
    CHECK(race.standing().offroad_ticks == 0);
    CHECK(slowest > 0.97 * test::handling().top_speed);
}

TEST_CASE("alone, the expert stays on the road and steers calmly") {
    const sim::RaceSetup setup = test::setup_on(test::course_named(GENERATE("nine-gates", "azure-coast")));
    DrivenRace race(setup, DriverKind::expert);
    int reversals = 0;
    int last_side = 0;
    race.race([&] {
        const int side = race.inputs[0].steer > 0 ? 1 : race.inputs[0].steer < 0 ? -1 : last_side;
        reversals += side != last_side ? 1 : 0;
        last_side = side;
    });
    CHECK(race.standing().status == Status::finished);
    CHECK(race.standing().offroad_ticks == 0);
    CHECK(reversals / race.standing().ended_at < 1);
}

TEST_CASE("all eight cars finish Nine Gates on twenty seeds, through every checkpoint's sphere in order") {
    sim::RaceSetup setup = test::setup_on(test::course_named("nine-gates"), 8);
    setup.laps = 2;
    const std::vector<track::Checkpoint>& checkpoints = setup.start_road().checkpoints;
    std::set<int> places_of_pole;
    for (setup.seed = 1; setup.seed <= 20; ++setup.seed) {
        DrivenRace race(setup, DriverKind::expert);
        std::array<std::size_t, 8> spheres_entered{};
        race.race([&] {
            for (std::size_t index = 0; index < spheres_entered.size(); ++index) {
                const track::Checkpoint& next = checkpoints[spheres_entered[index] % checkpoints.size()];
                const bool inside =
                    glm::distance(setup.course.world(race.car(index).position), next.position) < next.radius;
                spheres_entered[index] += inside && race.standing(index).status == Status::racing ? 1 : 0;
            }
        });
        for (std::size_t index = 0; index < spheres_entered.size(); ++index) {
            INFO("seed " << setup.seed << ", car " << index);
            CHECK(race.standing(index).status == Status::finished);
            CHECK(race.standing(index).checkpoints == 18);
            CHECK(spheres_entered[index] == 18);
            CHECK(race.standing(index).longest_stall_ticks < ticks_per_second);
        }
        places_of_pole.insert(race.standing(7).place);
    }
    CHECK(places_of_pole.size() > 1);
}

TEST_CASE("rivals get round a car that is parked on their line") {
    sim::RaceSetup setup = test::setup_on(test::course_from(test::small_ring), 8);
    const double offset = GENERATE(0.0, 4.0);
    DrivenRace race(setup, DriverKind::idle);
    race.run_until([&] {
        race.choose_inputs();
        race.place(0, 400, offset, 0);
        return race.count(sim::EventKind::finish) == 7;
    });
    for (std::size_t rival = 1; rival < 8; ++rival) {
        CHECK(race.standing(rival).status == Status::finished);
        CHECK(race.standing(rival).longest_stall_ticks < 2 * ticks_per_second);
    }
}

TEST_CASE("a driver caught between two slow cars abreast finds the free lane") {
    const sim::RaceSetup setup = test::setup_on(test::course_from(test::long_straight), 3);
    DrivenRace race(setup, DriverKind::expert);
    race.place(0, 100, -2, 45);
    race.place(1, 107, -4, 45);
    race.place(2, 107, 0, 45);
    const double seconds = race.run_until([&] {
        race.choose_inputs();
        race.inputs[1] = race.inputs[2] = CarInput::from(0, 1 - sim::cruising_throttle(test::handling(), 45));
        return race.standing().place == 1 && race.state.tick > 1;
    });
    CHECK(seconds < 4);
    CHECK(race.standing().collisions == 0);
}

TEST_CASE("on any difficulty the expert beats the tour's clock, and nobody at the wheel runs out on the "
          "first stage") {
    sim::RaceSetup setup = test::setup_on(test::tour_from("azure-coast"), 1, sim::Mode::arcade);
    const auto outcome = [&](DriverKind kind) {
        DrivenRace race(setup, kind);
        race.race();
        CHECK((kind != DriverKind::idle || race.standing().checkpoints == 0));
        return race.standing().status;
    };
    for (setup.seed = 1; setup.seed <= 2; ++setup.seed) {
        for (const sim::Difficulty difficulty :
             {sim::Difficulty::easy, sim::Difficulty::normal, sim::Difficulty::hard}) {
            setup.difficulty = difficulty;
            CHECK(outcome(DriverKind::expert) == Status::finished);
            CHECK(outcome(DriverKind::idle) == Status::time_up);
        }
    }
}

TEST_CASE("the expert takes each of the tour's sixteen routes to its goal in 240 to 330 seconds") {
    sim::RaceSetup setup = test::setup_on(test::tour_from("azure-coast"), 1, sim::Mode::arcade);
    for (unsigned bits = 0; bits < 16; ++bits) {
        track::Route route;
        for (int fork = 0; fork < 4; ++fork) {
            route.choose(2 * fork, (bits >> fork & 1U) != 0 ? track::Side::right : track::Side::left);
        }
        setup.entries[0].route = route;
        setup.seed = bits;
        DrivenRace race(setup, DriverKind::expert);
        std::size_t least_traffic = 99;
        std::size_t most_traffic = 0;
        double slowest_traffic = 99;
        race.race([&] {
            least_traffic = std::min(least_traffic, race.state.traffic.cars.size());
            most_traffic = std::max(most_traffic, race.state.traffic.cars.size());
            for (const sim::TrafficCar& member : race.state.traffic.cars) {
                const bool near_a_fork = setup.course.at(member.car.position).half_width > 13;
                slowest_traffic =
                    near_a_fork ? std::min(slowest_traffic, member.car.speed.value) : slowest_traffic;
            }
        });
        INFO("route " << bits);
        CHECK(race.standing().status == Status::finished);
        CHECK(race.standing().ended_at == Approx(285).margin(45));
        CHECK(race.standing().checkpoints == 4);
        CHECK(race.car().route.bits() == route.bits());
        CHECK(least_traffic >= 3);
        CHECK(most_traffic < 50);
        CHECK(to_kmh(slowest_traffic) > 90);
    }
}

TEST_CASE("a clock that no file sets leaves time for the way out of a fork") {
    const track::TrackFile track =
        test::track_from("exits = ['lion-plain', 'cinder-peak']\nsection = [{ length = 300 }]");
    sim::RaceSetup setup =
        test::setup_on(track::compile_course(track, test::catalogue().tracks()), 1, sim::Mode::arcade);
    setup.entries[0].route.choose(0, GENERATE(track::Side::left, track::Side::right));
    for (setup.seed = 1; setup.seed <= 3; ++setup.seed) {
        DrivenRace race(setup, DriverKind::keyboard);
        race.run_until([&] {
            race.choose_inputs();
            return race.standing().checkpoints == 1 || race.standing().clock == 0.0;
        });
        CHECK(race.standing().checkpoints == 1);
    }
}

TEST_CASE("drivers on keys are slower than the expert, and the novice never brakes") {
    sim::RaceSetup setup = test::setup_on(test::course_named("nine-gates"));
    bool braked = false;
    const auto lap_time = [&](DriverKind kind) {
        DrivenRace race(setup, kind);
        braked = false;
        race.race([&] {
            braked = braked || (race.inputs[0].brake > 0 && race.standing().status == Status::racing);
        });
        return race.standing().ended_at;
    };
    const double expert = lap_time(DriverKind::expert);
    CHECK(lap_time(DriverKind::keyboard) > expert);
    CHECK(braked);
    CHECK(lap_time(DriverKind::novice) > expert);
    CHECK_FALSE(braked);
}

TEST_CASE("a field finishes random open roads, tight, hilly and of any width") {
    Random random(10);
    for (int round = 0; round < 12; ++round) {
        std::string sections;
        for (int section = 0; section < 8; ++section) {
            const double length = random.between(60, 300);
            const double turn = random.between(-0.85, 0.85) * length;
            const double rise = random.between(-0.1, 0.1) * length;
            sections += fmt::format("{{length = {}, turn = {}, rise = {}, lanes = {}}},\n", length, turn,
                                    rise, 2 + random.below(5));
        }
        const sim::RaceSetup setup = test::setup_on(test::course_from("section = [" + sections + "]"), 8);
        DrivenRace race(setup, DriverKind::expert);
        race.race();
        for (const sim::Entrant& entrant : race.state.entrants) {
            CHECK(entrant.standing.status == Status::finished);
            CHECK(entrant.standing.longest_stall_ticks < 3 * ticks_per_second);
        }
    }
}
