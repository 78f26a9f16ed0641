#include "sundrift/core/random.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/track/terrain.hpp"
#include "support/catch.hpp"
#include "support/tracks.hpp"

#include <algorithm>
#include <cmath>

using namespace sundrift;
using namespace sundrift::track;

namespace {

/// A trunk whose two exits, one bending each way, both lead to the same last road.
Course diamond() {
    const auto road = [](const std::string& section) {
        return compile_road(test::track_from("section = [{" + section + "}]"));
    };
    Course course;
    const RoadId trunk = course.add(road("length = 400, turn = 20"));
    const RoadId left = course.add(road("length = 500, turn = -30"));
    const RoadId right = course.add(road("length = 600, turn = 40, rise = 9"));
    const RoadId last = course.add(road("length = 700"));
    course.link(trunk, left, -8);
    course.link(trunk, right, 8);
    course.link(left, last);
    course.link(right, last);
    course.link(last, last);
    return course;
}

} // namespace

TEST_CASE("a circuit passes through its points, has a gate at each, and closes") {
    const TrackFile& track = *test::catalogue().find("nine-gates");
    const Road road = compile_road(track);
    REQUIRE(road.checkpoints.size() == 9);
    for (std::size_t gate = 0; gate < 9; ++gate) {
        CHECK(glm::distance(road.checkpoints[gate].position, track.points[(gate + 1) % 9].position) < 0.05);
    }
    CHECK(road.at(road.length).centre == road.at(0).centre);
    CHECK(road.at(road.length).heading - road.at(0).heading == Approx(2 * pi)); // clockwise
}

TEST_CASE("every road's centre moves one metre a metre, along its heading") {
    for (const TrackFile& track : test::catalogue().tracks()) {
        const Road road = compile_road(track);
        double worst = 0;
        for (int step = 0; step * 0.7 + 0.1 < road.length; ++step) {
            const double distance = step * 0.7;
            const Vec3 moved = road.at(distance + 0.1).centre - road.at(distance).centre;
            const RoadPoint middle = road.at(distance + 0.05);
            const Vec3 expected = (forward_of(middle.heading) + Vec3{0, middle.gradient, 0}) * 0.1;
            worst = std::max(worst, glm::distance(moved, expected));
        }
        CHECK(worst < 0.001);
    }
}

TEST_CASE("a line in road coordinates follows a bend that a Lerp in the world would cut") {
    const Course course = test::course_from("section = [{ length = 660, turn = 229.18 }]");
    REQUIRE(1 / course.road(Course::start).at(300).curvature == Approx(150).margin(0.1));
    const Vec3 chord_middle = (course.world({.distance = 250}) + course.world({.distance = 350})) / 2.0;
    const KeyframePath path({{250}, {350}}, 10, std::nullopt);
    const Keyframe middle = path.samples()[5];
    CHECK(glm::distance(course.world({.distance = middle.distance, .offset = middle.offset}), chord_middle) ==
          Approx(8.3).margin(0.1));
}

TEST_CASE("gap undoes advance, in both directions and across a lap line or the ends of an open road") {
    const Course course = test::course_named(GENERATE("nine-gates", "azure-coast"));
    const double length = course.road(Course::start).length;
    Random random(6);
    for (int round = 0; round < 500; ++round) {
        const double near = random.chance(0.5) ? 0 : length;
        const Position from = course.advance({.offset = 2}, near + random.between(-300, 300), {});
        const double distance = random.between(-400, 400);
        const Position to = course.advance(from, distance, {});
        REQUIRE(to.distance >= 0);
        REQUIRE(to.distance < course.road(to.road).length);
        REQUIRE(course.gap(from, to).value().ahead == Approx(distance).margin(1e-6));
        REQUIRE(course.advance(to, -distance, {}).leg == from.leg);
    }
}

TEST_CASE("each car's route chooses its own way through a graph of roads") {
    const Course course = diamond();
    Route right;
    right.choose(0, Side::right);
    const Position start{.distance = 390, .offset = 7};

    const Position went_left = course.advance(start, 20, {});
    const Position went_right = course.advance(start, 20, right);
    CHECK(went_left.road == RoadId{1});
    CHECK(went_right.road == RoadId{2});
    CHECK(went_right.offset == Approx(-1));
    CHECK(course.gap(start, went_right).value().right == Approx(0).margin(1e-9));
    CHECK_FALSE(course.gap(went_left, went_right));

    const Position joined = course.advance(start, 620, right);
    CHECK(joined.road == course.advance(start, 520, {}).road);
    CHECK(course.advance(joined, -620, right).offset == Approx(7));
    CHECK(course.advance(joined, -20, right).road == RoadId{2});
}

TEST_CASE("a link carries the next road's frame, so the world does not jump there") {
    const Course course = diamond();
    Route route;
    route.choose(0, GENERATE(Side::left, Side::right));
    const Position before{.distance = 399.9, .offset = 3};
    const Position after = course.advance(before, 0.2, route);
    CHECK(glm::distance(course.world_seen_from(before, after), course.world(before)) ==
          Approx(0.2).margin(0.01));
}

TEST_CASE("a change of width tapers, and lanes are added once there is room") {
    const Road road = compile_road(test::track_from("section = [{length = 400}, {length = 400, lanes = 5}]"));
    CHECK(road.at(400).half_width == 6);
    CHECK(road.at(460).half_width == Approx(8));
    CHECK(road.lanes_at(460) == 3);
    CHECK(road.at(600).half_width == 10);
    CHECK(road.lane_offset(600, 4) == 8);
}

TEST_CASE("nothing solid stands on a road, and twenty things a second go by at top speed") {
    for (const TrackFile& track : test::catalogue().tracks()) {
        const Road road = compile_road(track);
        CHECK(std::ranges::all_of(road.obstacles, [&](const Obstacle& obstacle) {
            const RoadPoint point = road.at(obstacle.distance);
            return std::abs(obstacle.offset) - obstacle.radius > point.half_width + kerb_width ||
                   std::abs(obstacle.offset) + obstacle.radius <= point.island;
        }));
        // Tunnels and bridges pass as lamps, ribs and posts, which are not props.
        const auto built_up = [&](double distance) {
            const DistrictBlend blend = road.district_at(distance);
            return blend.nearest().tunnel || blend.nearest().bridge;
        };
        for (int from = 0; from + 82 < road.length; from += 82) {
            INFO(track.id << " at " << from << " m");
            CHECK((road.scenery_between(from, from + 82).size() >= 20 || built_up(from) ||
                   built_up(from + 82)));
        }
    }
}

TEST_CASE("a hard bend is signed two seconds ahead, and a gantry's view is kept clear") {
    const Road road =
        compile_road(test::track_from("section = [{length = 600}, {length = 300, turn = -90}]"));
    const auto first = [&](std::string_view name) {
        return std::ranges::find(road.scenery, road.theme->prop_named(name), &Placement::prop);
    };
    REQUIRE(first("bend-left") != road.scenery.end());
    CHECK(first("bend-left")->distance < 600 - 2 * 82 + 30); // the bend tightens over its first 60 m
    CHECK(first("chevron-left")->offset > 0);
    CHECK(first("chevron-right") == road.scenery.end());
    for (const Placement& placement : road.scenery_between(road.length - 20, road.length - 1)) {
        CHECK((std::abs(placement.offset) > 11 || road.theme->prop(placement.prop).name == "chevron-left"));
    }
}

TEST_CASE("the sea stays level while the road climbs") {
    const Road road = compile_road(*test::catalogue().find("azure-coast"));
    for (int step = 0; step * 50 < road.length; ++step) {
        const double distance = step * 50;
        const Terrain terrain = terrain_at(road, distance, Side::left);
        REQUIRE(terrain.shore() != nullptr);
        CHECK(road.at(distance).centre.y + terrain.height_at(terrain.shore()->out + 30) ==
              Approx(road.sea_level));
    }
}
