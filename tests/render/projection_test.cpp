#include "sundrift/render/hud.hpp"
#include "sundrift/render/road_projector.hpp"
#include "sundrift/render/wind.hpp"
#include "support/catch.hpp"
#include "support/tracks.hpp"

#include <cmath>

using namespace sundrift;
using namespace sundrift::render;

namespace {

constexpr PixelRect hd{0, 0, 1280, 720};

CameraPose pose_at(const track::Course& course, double distance) {
    return ChaseCamera(course, course.advance({}, distance, {})).pose();
}

} // namespace

TEST_CASE("a point goes from the world through camera and plane to the screen") {
    const Lens lens = Lens::perspective(from_degrees(90));
    const ProjectedPoint point = Projection{CameraSpace({}), lens, {0, 0, 1000, 1000}}.project({5, -2, 10});
    CHECK(point.camera == Vec3{5, -2, 10});
    CHECK(glm::distance(lens.to_plane(point.camera), Vec2{0.5, -0.2}) < 1e-12);
    CHECK(glm::distance(point.screen, Vec2{750, 600}) < 1e-9);
    CHECK(point.scale == Approx(50));
}

TEST_CASE("camera space is left-handed") {
    const CameraSpace facing_east({{10, 1, 0}, {11, 1, 0}});
    CHECK(glm::distance(facing_east.from_world({15, 3, -4}), Vec3{4, 2, 5}) < 1e-12);
}

TEST_CASE("an orthographic view from above has north up and no perspective") {
    const Projection map{
        CameraSpace({{0, 50, 0}, {0, 0, 0}, {0, 0, 1}}), Lens::orthographic(200), {10, 20, 100, 50}};
    CHECK(glm::distance(map.project({40, 0, 20}).screen, Vec2{80, 35}) < 1e-9);
    CHECK(glm::distance(map.project({40, -900, 20}).screen, Vec2{80, 35}) < 1e-9);
}

TEST_CASE("a wider view shows more and stretches nothing") {
    const track::Course course = test::course_from(test::long_straight);
    RoadProjector normal;
    RoadProjector wide;
    normal.project(course, {}, pose_at(course, 100), hd);
    wide.project(course, {}, pose_at(course, 100), {0, 0, 2560, 720});
    const Point shift =
        wide.sight({.distance = 130}).value().at(3, 2) - normal.sight({.distance = 130}).value().at(3, 2);
    CHECK(shift.x == Approx(640));
    CHECK(shift.y == Approx(0).margin(1e-3));
}

TEST_CASE("no fixed point jumps as the camera creeps round a lap or off the end of a road") {
    const track::Course course = test::course_from(
        GENERATE(true, false)
            ? test::small_ring
            : "section = [{length = 200, turn = 40, rise = 9}, {length = 200, turn = -50}]");
    const track::Road& road = course.road(track::Course::start);
    const double step = road.segment_length() / 20;
    RoadProjector projector;
    double worst = 0;
    // A roadside point is watched from 45 m away to 20, and its path must be smooth: no second difference.
    for (int mark = 0; mark * 20 < road.length + 60; ++mark) {
        const track::Position point = course.advance({}, mark * 20, {});
        std::array<Vec2, 3> seen{};
        for (int index = 0; index * step < 25; ++index) {
            projector.project(course, {}, pose_at(course, mark * 20 - 45 + index * step), hd);
            seen = {seen[1], seen[2], projector.sight(point).value().at(7, 1)};
            worst = std::max(worst, index < 2 ? 0 : glm::length(seen[0] - 2.0 * seen[1] + seen[2]));
        }
    }
    CHECK(worst < 0.15);
}

TEST_CASE("the walk starts below the view, deepens all the way, and stops where the road turns across") {
    const track::Course course = test::course_named("nine-gates");
    RoadProjector projector;
    int cut_short = 0;
    for (int step = 0; step < 300; ++step) {
        projector.project(course, {}, pose_at(course, step * 23.3), hd);
        const auto cuts = projector.cuts();
        REQUIRE(cuts.front().at(0).y > 720);
        REQUIRE(std::abs(cuts.front().heading) < 0.1); // or cars would be shown from the side
        REQUIRE(std::is_sorted(cuts.begin(), cuts.end(),
                               [](const Cut& a, const Cut& b) { return a.depth() < b.depth() - 1e-6; }));
        if (cuts.back().ahead < ground_range - 1) {
            ++cut_short;
            REQUIRE(cuts.back().opacity == 0);
        }
    }
    CHECK(cut_short > 20);
}

TEST_CASE("the chase camera lags a swerve, and settles behind its car all round a lap") {
    const track::Course course = test::course_from(test::small_ring);
    const double lap = course.road(track::Course::start).length;
    track::Position car;
    ChaseCamera camera(course, car);
    car.offset = 4;
    for (int tick = 0; tick < 2400; ++tick) {
        car = course.advance(car, lap / 2400, {});
        camera.step(course, {}, {car, 0.8});
        REQUIRE(std::abs(camera.pose().yaw) < from_degrees(6));
        REQUIRE((tick > 10 || camera.pose().pivot.offset < 2.5));
    }
    CHECK(camera.pose().pivot.offset == Approx(4).margin(0.5));
}

TEST_CASE("wind bends a tree in a curve, never moves its foot, and depends on time and id alone") {
    float widest = 0;
    for (int step = 0; step < 200; ++step) {
        const WindPose wind(step * 0.1, 7);
        REQUIRE(wind.shift(0) == 0);
        REQUIRE(wind.shift(-0.1F) == 0);
        REQUIRE(wind.shift(0.5F) == Approx(4 * wind.shift(0.25F)).margin(1e-5));
        widest = std::max(widest, std::abs(wind.shift(1)));
    }
    CHECK(widest == Approx(0.06).margin(0.03));
    CHECK(WindPose(3, 7).shift(1) == WindPose(3, 7).shift(1));
    CHECK(WindPose(3, 7).shift(1) != WindPose(3, 8).shift(1));
}

TEST_CASE("times and places are written as racers write them") {
    CHECK(clock_text(67.259) == "1'07\"25");
    CHECK(clock_text(0.29) == "0'00\"29");
    CHECK(clock_text(-2) == "0'00\"00");
}
