#include "stage.hpp"
#include "sundrift/core/units.hpp"
#include "support/catch.hpp"

#include <cmath>
#include <utility>

using namespace sundrift;
using namespace sundrift::render;
using test::Change;
using test::Stage;

namespace {

/// How far each of a camera's motions ranges over a wild ride: boosting, knocked about, through esses.
struct Ride {
    double shake = 0;
    double lean = 0;
    double zoom = 0;
    double closing_in = 0;
};

Ride ride_with(const ViewOptions& options) {
    static const track::Course course =
        test::course_from("section = [{ length = 300, turn = 60 }, { length = 300, turn = -60 }]");
    ChaseCamera camera(course, {});
    const CameraPose rest = camera.pose();
    Ride ride;
    for (int tick = 0; tick < 5 * ticks_per_second; ++tick) {
        const Subject car{{.distance = 80 * tick * tick_seconds}, 1, 1, tick > ticks_per_second ? 1.0 : 0.0};
        camera.step(course, {}, car, Viewpoint::chase, options);
        const CameraPose& pose = camera.pose();
        ride.shake = std::max(ride.shake, std::abs(pose.pitch - rest.pitch));
        ride.lean = std::max(ride.lean, std::abs(pose.pivot.offset));
        ride.zoom = std::max(ride.zoom, std::abs(pose.zoom - rest.zoom));
        ride.closing_in = std::max(ride.closing_in, std::abs(pose.distance - rest.distance));
    }
    return ride;
}

/// What the player's car covers in a view, less its shadow.
Change own_car_in(Stage& stage, PixelSize size) {
    stage.cars.clear();
    const Image empty = stage.picture(size);
    stage.cars = {Stage::car(0)};
    return {empty, stage.picture(size), 95};
}

} // namespace

TEST_CASE("shake, lean and zoom each go down to nothing, and leave the others as they were") {
    const Ride usual = ride_with({});
    REQUIRE(usual.shake > 0.01);
    REQUIRE(usual.lean > 0.3);
    REQUIRE(usual.zoom > 0.15);
    REQUIRE(usual.closing_in > 0.9);
    const double share = GENERATE(0.0, 0.5);
    const auto is = [](double value) { return Approx(value).margin(1e-9); };

    const Ride steadier = ride_with({.shake = share});
    CHECK(steadier.shake == is(share * usual.shake));
    CHECK(steadier.zoom == usual.zoom);

    const Ride leveller = ride_with({.lean = share});
    CHECK(leveller.lean == is(share * usual.lean));
    CHECK(leveller.shake == usual.shake);

    const Ride calmer = ride_with({.zoom = share});
    CHECK(calmer.zoom == is(share * usual.zoom));
    CHECK(calmer.closing_in == is(share * usual.closing_in));
    CHECK(calmer.lean == usual.lean);
}

TEST_CASE("from 4:3 to 32:9 and in every split, a view is undistorted and shows the car, the horizon and the "
          "road") {
    Stage stage;
    const Change usual = own_car_in(stage, {640, 360});
    // Half of 960x720, 1680x720, 1280x360 (which is 32:9), 640x720 and 640x360.
    for (const PixelSize size : {PixelSize{480, 360}, {840, 360}, {640, 180}, {320, 360}, {320, 180}}) {
        INFO(size.width << "x" << size.height);
        const Change car = own_car_in(stage, size);
        CHECK(car.width() / car.height() == Approx(usual.width() / usual.height()).epsilon(0.06));
        CHECK(car.bottom < size.height);
        CHECK(car.width() > 0.25 * std::min(size.width * 0.6, 1.0 * size.height));

        RoadProjector projector;
        projector.project(stage.course, {}, stage.camera, {0, 0, size.width, size.height});
        CHECK(projector.horizon_row() > 0.3 * size.height);
        CHECK(projector.horizon_row() < 0.5 * size.height);
        // Both kerbs show from two lengths ahead of the car, and the road from a quarter of a second ahead.
        const Sighting near = projector.sight(Stage::place(9)).value();
        CHECK(near.at(-6 - track::kerb_width).x > 0);
        CHECK(near.at(6 + track::kerb_width).x < size.width);
        CHECK(projector.sight(Stage::place(20)).value().at(0).y < car.top);
    }
}

TEST_CASE("a scene in part of a frame is the same picture, and paints nothing outside it") {
    Stage stage;
    stage.cars = {Stage::car(0), Stage::car(1, 4), Stage::car(9, -5)};
    stage.cars[2].marker = Marker::leader;
    stage.pickups = {{Guidance::slerp, Stage::place(30, 5)}};
    stage.blasts = {{Stage::place(4, -4), 0.2}};
    const PixelRect view =
        GENERATE(PixelRect{161, 0, 160, 180}, PixelRect{0, 91, 321, 89}, PixelRect{37, 23, 161, 91});
    const Image alone = stage.picture({view.width, view.height});
    Image frame = test::painted(stage.list(view), {321, 180});
    Image part({view.width, view.height});
    for (int y = 0; y < view.height; ++y) {
        for (int x = 0; x < view.width; ++x) {
            part.at(x, y) = std::exchange(frame.at(view.x + x, view.y + y), test::unpainted);
        }
    }
    CHECK(test::mean_difference(alone, part) < 0.5);
    CHECK(std::ranges::count(part.pixels, test::unpainted) == 0);
    CHECK(std::ranges::count(frame.pixels, test::unpainted) == std::ssize(frame.pixels));
}

TEST_CASE("the field of view scales what is far off, and keeps the car whole") {
    constexpr PixelSize size{480, 270};
    Stage stage;
    const auto far_lane = [&] {
        ScenePainter painter;
        DrawList list;
        painter.paint(stage.scene(), test::stage_art(), {0, 0, size.width, size.height}, list);
        return painter.projector().sight(Stage::place(400)).value().centre.scale;
    };
    const double usual = far_lane();
    stage.options.field_of_view = GENERATE(0.8, 1.3);
    CHECK(far_lane() * stage.options.field_of_view == Approx(usual).epsilon(0.01));
    CHECK(own_car_in(stage, size).bottom < size.height);
}

TEST_CASE("a shorter draw distance lists less scenery, and hides no car") {
    constexpr PixelRect view{0, 0, 1280, 720};
    Stage stage;
    const std::size_t usual = stage.list(view).size();
    stage.options.draw_distance = 0.5;
    const std::size_t shorter = stage.list(view).size();
    CHECK(shorter < usual - 100);
    stage.cars = {Stage::car(600)};
    CHECK(stage.list(view).size() > shorter);
}

TEST_CASE("with flashes off, a blast still shows but lights nothing around it") {
    Stage stage;
    const Image calm = stage.picture();
    stage.blasts = {{Stage::place(20), 0.05}};
    const Change flashing(calm, stage.picture());
    stage.options.flashes = 0;
    const Change dimmed(calm, stage.picture());
    CHECK(dimmed.count > 300);
    CHECK(dimmed.count < flashing.count / 4);
}
