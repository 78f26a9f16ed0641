#include "sundrift/core/units.hpp"
#include "sundrift/platform/images.hpp"
#include "sundrift/render/scene_painter.hpp"
#include "sundrift/render/showroom.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/tracks.hpp"

#include <glm/geometric.hpp>

using namespace sundrift;
using namespace sundrift::render;

namespace {

constexpr PixelSize size{640, 360};
constexpr double camera_at = 300; // m along the road

const Art& art() {
    static const Art loaded(test::assets_folder(), platform::load_image);
    return loaded;
}

CarPose car_ahead(std::string_view body, double ahead = 0) {
    return {.art = &art().car(body), .paint = rgb(0x2858e0), .position = {.distance = camera_at + ahead}};
}

struct Shot {
    double time = 0;
    double distance = chase_distance;
    double height = chase_height;
};

DrawList list_of(const CarPose& car, const Shot& shot = {}) {
    static const track::Course course = test::course_from(test::long_straight);
    const CameraPose camera{
        .pivot = {.distance = camera_at}, .distance = shot.distance, .height = shot.height};
    DrawList list;
    ScenePainter().paint({&course, {}, camera, {&car, 1}, shot.time}, art(), {0, 0, size.width, size.height},
                         list);
    return list;
}

/// How many pixels differ plainly between two poses.
int pixels_changed(const CarPose& first, const CarPose& second, const Shot& shot = {}) {
    const Image before = test::painted(list_of(first, shot), size);
    const Image after = test::painted(list_of(second, shot), size);
    int count = 0;
    for (std::size_t index = 0; index < before.pixels.size(); ++index) {
        count += test::difference(before.pixels[index], after.pixels[index]) > 24 ? 1 : 0;
    }
    return count;
}

/// The body is the last layer before the paint, which is added in the car's colour.
std::optional<Quad> body_of(const CarPose& car, const Shot& shot = {}) {
    const Quad* before = nullptr;
    for (const DrawCommand& command : list_of(car, shot)) {
        const Quad* quad = std::get_if<Quad>(&command);
        if (before != nullptr && quad != nullptr && quad->shade.blend == Blend::add &&
            quad->shade.tint.b > 2 * quad->shade.tint.g) {
            return *before;
        }
        before = quad;
    }
    return std::nullopt;
}

/// The darker of its two.
Quad shadow_of(const CarPose& car) {
    Quad darkest{.shade = {white.with_alpha(0)}};
    for (const DrawCommand& command : list_of(car)) {
        const Quad* quad = std::get_if<Quad>(&command);
        if (quad != nullptr && quad->texture == &car.art->shadow().texture &&
            quad->shade.tint.a > darkest.shade.tint.a) {
            darkest = *quad;
        }
    }
    return darkest;
}

Point middle_of(const Quad& quad) {
    return (quad.corners[0] + quad.corners[2]) / 2.0F;
}

} // namespace

TEST_CASE("a player's car has a view close to every yaw, and closer while it drifts") {
    const CarArt& car = art().car("roadster");
    for (int degrees = -180; degrees <= 180; ++degrees) {
        CAPTURE(degrees);
        const CarView& view = car.view(from_degrees(degrees), std::atan2(chase_height, chase_distance));
        CHECK(to_degrees(view.yaw) == Approx(degrees).margin(std::abs(degrees) <= 42 ? 1.8 : 6.6));
        CHECK(view.height == Approx(chase_height));
        CHECK_FALSE(view.crew[static_cast<std::size_t>(Mood::shaken)].empty());
    }
}

TEST_CASE("a rival can be seen from the front") {
    for (const std::string_view body : {"coupe", "racer"}) {
        CHECK(art().car(body).view(3, 0.15, 17).yaw == Approx(3).margin(0.2));
    }
}

TEST_CASE("a car's outline moves smoothly as it turns") {
    CarPose car = car_ahead("roadster");
    const auto right_edge = [&] {
        const Quad body = body_of(car).value();
        return std::max(body.corners[0].x + body.corners[3].x, body.corners[1].x + body.corners[2].x) / 2;
    };
    float before = right_edge();
    for (int step = 1; step <= 80; ++step) {
        car.yaw = from_degrees(0.5 * step);
        CAPTURE(step);
        const float edge = right_edge();
        CHECK(edge == Approx(before).margin(5));
        before = edge;
    }
}

TEST_CASE("a whole turn brings a car back as it was") {
    CarPose spun = car_ahead("roadster");
    spun.yaw = -4 * pi;
    spun.roll = 2 * pi;
    CHECK(pixels_changed(car_ahead("roadster"), spun) < 20);
}

TEST_CASE("a car rolls about its middle, with its right side dipping") {
    CarPose car = car_ahead("roadster");
    const Quad upright = body_of(car).value();
    car.roll = 0.3;
    CHECK(body_of(car).value().corners[1].y > body_of(car).value().corners[0].y + 20);
    car.roll = pi;
    CHECK(glm::distance(middle_of(body_of(car).value()), middle_of(upright)) < 20);
}

TEST_CASE("a car that jumps leaves a fainter shadow on the road") {
    const CarPose landed = car_ahead("roadster");
    CarPose flying = landed;
    flying.heave = 3;
    CHECK(middle_of(body_of(flying).value()).y < middle_of(body_of(landed).value()).y - 150);
    CHECK(shadow_of(flying).corners == shadow_of(landed).corners);
    CHECK(shadow_of(flying).shade.tint.a == Approx(0.4).margin(0.2));
}

TEST_CASE("a car shows more of its deck as its nose rises") {
    const auto height_at = [](double pitch) {
        CarPose car = car_ahead("roadster");
        car.pitch = pitch;
        const Quad body = body_of(car).value();
        return body.corners[3].y - body.corners[0].y;
    };
    CHECK(height_at(0.07) > 1.05 * height_at(0));
    CHECK(height_at(-0.07) < 0.95 * height_at(0));
}

TEST_CASE("each thing that a car does can be seen") {
    CarPose plain = car_ahead("roadster");
    plain.yaw = GENERATE(-0.4, 0.4);
    const auto change = [&](auto CarPose::*field, auto value) {
        CarPose car = plain;
        car.*field = value;
        return pixels_changed(plain, car);
    };
    CHECK(change(&CarPose::steer, 1.0) > 50);
    CHECK(change(&CarPose::steer, -1.0) > 50);
    CHECK(change(&CarPose::rolled, 1.0) > 50);
    CHECK(change(&CarPose::braking, 1.0F) > 200);
    CHECK(change(&CarPose::boost, 1.0F) > 500);
    CHECK(change(&CarPose::spray, Spray{.smoke = 1}) > 5000);
    for (const Mood mood : {Mood::thrilled, Mood::shaken, Mood::triumphant}) {
        CHECK(change(&CarPose::mood, mood) > 150);
    }
}

TEST_CASE("an indicator blinks, on its own side, and shows from 150 m") {
    const CarPose plain = car_ahead("hatch", 150);
    CarPose left = plain;
    left.signal = Signal::left;
    CarPose right = plain;
    right.signal = Signal::right;
    CHECK(pixels_changed(plain, left, {.time = 0.1}) > 12);
    CHECK(pixels_changed(left, right, {.time = 0.1}) > 12);
    CHECK(pixels_changed(plain, left, {.time = 0.5}) == 0);
}

TEST_CASE("a car is solid when it touches the camera's own, and absent without presence") {
    const Shot bumper{.distance = 0, .height = 1};
    CHECK(body_of(car_ahead("hatch", 3.8), bumper).value().shade.tint.a == 1);
    CHECK(body_of(car_ahead("hatch", -4.5)).value().shade.tint.a == 1);

    CarPose hidden = car_ahead("hatch");
    hidden.presence = 0;
    CHECK_FALSE(body_of(hidden).has_value());
    CHECK(shadow_of(hidden).texture == nullptr);
}

TEST_CASE("a bus is solid beside the player's car, and gone where it would hide it") {
    const Shot far{.distance = 13, .height = 4.2};
    CarPose bus = car_ahead("bus", -7);
    CHECK_FALSE(body_of(bus, far).has_value());
    bus.position.offset = 3.5;
    CHECK(body_of(bus, far).value().shade.tint.a == 1);
}

TEST_CASE("a car on the turntable stays within its stated room") {
    constexpr PixelSize layout{1040, 720};
    constexpr Point at{520, 400};
    constexpr float scale = 100;
    const ShowroomCar car{&art().car(GENERATE("muscle", "tourer")), white,
                          from_degrees(GENERATE(0, 55, 110, 180))};
    DrawList list;
    draw_showroom_car(Canvas(art(), {0, 0, layout.width, layout.height}, list), car, at, scale);
    const Image image = test::painted(list, layout);
    Box covered{at, at};
    for (int y = 0; y < layout.height; y += 2) {
        for (int x = 0; x < layout.width; x += 2) {
            if (test::difference(image.at(x, y), test::unpainted) > 40) {
                covered = {glm::min(covered.low, Point{x, y}), glm::max(covered.high, Point{x, y})};
            }
        }
    }
    CHECK(covered.high.x - covered.low.x > 2 * scale);
    CHECK(covered.low.x > at.x - 2.9F * scale);
    CHECK(covered.high.x < at.x + 2.9F * scale);
    CHECK(covered.low.y > at.y - 2 * scale);
    CHECK(covered.high.y < at.y + 1.3F * scale);
}

TEST_CASE("an atlas that is not a car's is refused by name") {
    CHECK_THROWS_WITH(CarArt(Atlas(test::assets_folder() / "sprites" / "font.png", platform::load_image)),
                      test::contains("font.toml: there is no picture named \"shadow\""));
}
