#include "sundrift/sim/rocket.hpp"
#include "support/catch.hpp"
#include "support/races.hpp"

using namespace sundrift;

namespace {

struct Path {
    std::vector<double> yaws;
    double nearest = 1000; ///< to its target, m
    bool lost = false;
};

/// A rocket's flight along a straight at a target that stands still.
Path flight(Guidance guidance, const track::Gap& away) {
    const track::Course course = test::course_from(test::long_straight);
    sim::Rocket rocket{.guidance = guidance, .position = {.distance = 100}, .speed = 100};
    const track::Position target{.distance = 100 + away.ahead, .offset = away.right};
    Path path;
    while (rocket.ticks < sim::rocket_life_ticks && path.nearest > 1) {
        const track::Gap flown = sim::fly_rocket(rocket, course.gap(rocket.position, target), course, {});
        CHECK(std::hypot(flown.ahead, flown.right) == Approx(rocket.speed * tick_seconds));
        const track::Gap left = course.gap(rocket.position, target).value();
        path.nearest = std::min(path.nearest, std::hypot(left.ahead, left.right));
        path.yaws.push_back(rocket.yaw);
    }
    path.lost = rocket.lost;
    return path;
}

double sharpest_turn(const Path& path) {
    double sharpest = std::abs(path.yaws.front());
    for (std::size_t tick = 1; tick < path.yaws.size(); ++tick) {
        sharpest = std::max(sharpest, std::abs(path.yaws[tick] - path.yaws[tick - 1]));
    }
    return sharpest / tick_seconds;
}

} // namespace

TEST_CASE("the three guidance laws reach one target by three paths") {
    const track::Gap away{200, 12};
    const double bearing = std::atan2(away.right, away.ahead);
    const Path direct = flight(Guidance::direct, away);
    const Path slerp = flight(Guidance::slerp, away);
    const Path relative = flight(Guidance::relative, away);
    for (const Path* path : {&direct, &slerp, &relative}) {
        CHECK(path->nearest <= 1);
    }
    SECTION("direct faces it at once, and flies a straight line") {
        CHECK(direct.yaws.front() == Approx(bearing));
        CHECK(direct.yaws.back() == Approx(bearing));
    }
    SECTION("slerp flies on for a moment, and so must swing further round") {
        CHECK(slerp.yaws[ticks_per_second / 4] == 0);
        CHECK(slerp.yaws.back() > 1.4 * bearing);
    }
    SECTION("relative turns from the first, but never quickly") {
        CHECK(relative.yaws.front() > 0);
        CHECK(relative.yaws.front() < bearing / 10);
        CHECK(sharpest_turn(relative) < 0.5);
    }
}

TEST_CASE("only the relative law loses a target that gets behind it") {
    const track::Gap abreast{25, 12};
    const Path relative = flight(Guidance::relative, abreast);
    CHECK(relative.lost);
    CHECK(relative.nearest > 5);
    CHECK(relative.yaws.back() == relative.yaws[ticks_per_second]);
    CHECK(flight(Guidance::direct, abreast).nearest <= 1);
    const Path slerp = flight(Guidance::slerp, abreast);
    CHECK_FALSE(slerp.lost);
    CHECK(std::ranges::max(slerp.yaws) > pi / 2);
}

TEST_CASE("a rocket is picked up, is fired once for a press, and hurts the quarry") {
    const sim::RaceSetup setup = test::pursuit_on(test::course_from(test::long_straight));
    test::Rig rig(setup);
    rig.place(0, 100, 0, 60);
    rig.place(1, 160, 3, 60);
    rig.state.pursuit.pickups = {{Guidance::direct, {.distance = 104}}, {Guidance::slerp, {.distance = 108}}};
    rig.run(0.2);
    CHECK(rig.state.pursuit.rack == std::vector{Guidance::direct, Guidance::slerp});
    rig.inputs[0].fire = true;
    rig.run(1.5);
    CHECK(rig.count(sim::EventKind::rocket_fired) == 1);
    CHECK(rig.state.pursuit.damage == Approx(sim::rocket_damage(Guidance::direct) / setup.chase.strength));
}

TEST_CASE("a full rack leaves a pickup lying on the road") {
    const sim::RaceSetup setup = test::pursuit_on(test::course_from(test::long_straight));
    test::Rig rig(setup);
    rig.place(0, 100, 0, 60);
    rig.place(1, 300, 3, 60);
    rig.state.pursuit.rack.assign(sim::rack_size - 1, Guidance::direct);
    rig.state.pursuit.pickups = {{Guidance::slerp, {.distance = 104}},
                                 {Guidance::relative, {.distance = 108}}};
    rig.run(0.2);
    CHECK(rig.state.pursuit.rack.size() == sim::rack_size);
    CHECK(rig.state.pursuit.rack.back() == Guidance::slerp);
    CHECK(rig.state.pursuit.pickups.at(0).position.distance == 108);
}
