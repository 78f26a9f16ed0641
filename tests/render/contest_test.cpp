#include "stage.hpp"
#include "sundrift/render/honours.hpp"
#include "sundrift/render/rocket_icon.hpp"
#include "support/catch.hpp"

#include <functional>
#include <numeric>

using namespace sundrift;
using namespace sundrift::render;
using test::Change;
using test::Stage;

namespace {

constexpr std::array kinds{Guidance::direct, Guidance::slerp, Guidance::relative};

/// Whether each of some pictures would differ from every other to one who sees no colour.
bool differ_in_grey(std::vector<Image> pictures, int least_pixels) {
    for (Image& picture : pictures) {
        for (std::uint32_t& pixel : picture.pixels) {
            pixel = std::max({pixel >> 16U & 0xffU, pixel >> 8U & 0xffU, pixel & 0xffU});
        }
    }
    for (std::size_t one = 0; one < pictures.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (Change(pictures[one], pictures[other], 70).count < least_pixels) {
                return false;
            }
        }
    }
    return true;
}

/// On black, at a quarter of a pixel to the layout unit.
Image drawn(const std::function<void(const Canvas&)>& draw) {
    constexpr PixelSize size{320, 180};
    DrawList list;
    const Canvas canvas(test::stage_art(), {0, 0, size.width, size.height}, list);
    canvas.rectangle({{-8, -8}, {1300, 740}}, black, black);
    draw(canvas);
    return test::painted(list, size);
}

} // namespace

TEST_CASE("a ghost is seen through, casts no shadow, and fades as it nears the camera") {
    Stage stage;
    const Image empty = stage.picture();
    const auto mark_of = [&](double ahead, bool ghost) {
        stage.cars = {Stage::car(ahead)};
        stage.cars[0].ghost = ghost;
        return Change(empty, stage.picture(), 8);
    };
    CHECK(mark_of(10, true).count > 500);
    CHECK(mark_of(10, true).count < mark_of(10, false).count);

    // The most that it changes any pixel by.
    const auto boldness_at = [&](double ahead) {
        stage.cars = {Stage::car(ahead)};
        stage.cars[0].ghost = true;
        const Image haunted = stage.picture();
        return std::transform_reduce(empty.pixels.begin(), empty.pixels.end(), haunted.pixels.begin(), 0,
                                     std::ranges::max, test::difference);
    };
    CHECK(boldness_at(10) > 80);
    CHECK(boldness_at(0) > 10);
    CHECK(boldness_at(0) < boldness_at(10) / 2);
}

TEST_CASE("a car smokes more as it is damaged") {
    Stage stage;
    stage.cars = {Stage::car(15)};
    const Image sound = stage.picture();
    stage.cars[0].damage = 0.1F;
    const int slight = Change(sound, stage.picture(), 60).count;
    stage.cars[0].damage = 1;
    const Change wrecked(sound, stage.picture(), 60);
    CHECK(wrecked.count > 2 * slight + 200);
}

TEST_CASE("markers differ by more than colour, show far off, and keep clear of the camera's own car") {
    Stage stage;
    std::vector<Image> pictures;
    for (const Marker marker : {Marker::none, Marker::leader, Marker::quarry, Marker::player_1,
                                Marker::player_2, Marker::player_3, Marker::player_4}) {
        stage.cars = {Stage::car(850)};
        stage.cars[0].marker = marker;
        pictures.push_back(stage.picture({320, 180}));
    }
    CHECK(differ_in_grey(pictures, 8));
    CHECK(Change(pictures[0], pictures[2]).width() >= 18);

    stage.cars = {Stage::car(0)};
    const Image unmarked = stage.picture();
    stage.cars[0].marker = Marker::player_1;
    CHECK(Change(unmarked, stage.picture(), 1).count == 0);
}

TEST_CASE(
    "a trail lies along the path flown, differs by its rocket's kind, and fades once the rocket is gone") {
    Stage stage;
    const Image empty = stage.picture();
    std::vector<track::Position> path;
    path.reserve(10);
    for (int step = 0; step < 10; ++step) {
        path.push_back(Stage::place(4 + 4 * step, 5));
    }
    std::vector<Image> pictures;
    for (const Guidance kind : kinds) {
        stage.rockets = {
            {.guidance = kind, .position = Stage::place(42, 5), .trail = path, .since_trail = 0.01}};
        pictures.push_back(stage.picture());
        const Change trail(empty, pictures.back());
        CHECK(trail.left > 240);
        CHECK(trail.right > 370);
    }
    CHECK(differ_in_grey(pictures, 100));

    stage.rockets[0].flying = false;
    CHECK(Change(empty, stage.picture()).count > 100);
    stage.rockets[0].since_trail = 1.5;
    CHECK(Change(empty, stage.picture(), 1).count == 0);
}

TEST_CASE("a pickup can be seen three seconds off at top speed") {
    Stage stage;
    const Image empty = stage.picture({640, 360});
    stage.pickups = {{Guidance::direct, Stage::place(250)}};
    const Change pickup(empty, stage.picture({640, 360}));
    CHECK(pickup.width() >= 14);
    CHECK(pickup.height() >= 36);
}

TEST_CASE("rocket icons and medals differ by more than colour, and keep to their places") {
    const Image blank = drawn([](const Canvas&) {});
    std::vector<Image> icons;
    for (const Guidance kind : kinds) {
        icons.push_back(drawn([kind](const Canvas& canvas) {
            draw_rocket_icon(canvas, kind, {640, 360}, 200);
        }));
        const Change icon(blank, icons.back());
        CHECK((icon.left >= 135 && icon.right <= 185 && icon.top >= 65 && icon.bottom <= 115));
    }
    CHECK(differ_in_grey(icons, 40));

    std::vector<Image> medals;
    for (const Medal medal : {Medal::none, Medal::bronze, Medal::silver, Medal::gold}) {
        medals.push_back(drawn([medal](const Canvas& canvas) {
            draw_medal(canvas, medal, {640, 360}, 100);
        }));
        CHECK(Change(blank, medals.back()).top >= 40);
    }
    CHECK(differ_in_grey(medals, 100));
}

TEST_CASE("a podium takes its cars one by one, the winner's last and in the middle") {
    const Honouree someone{&test::stage_art().car("coupe"), rgb(0xf01420), "Comet"};
    const std::array three{someone, someone, someone};
    const auto podium = [&](std::size_t count, double time) {
        return drawn([&](const Canvas& canvas) {
            draw_podium(canvas, std::span(three).first(count), {{140, 110}, {1140, 610}}, time);
        });
    };
    CHECK(Change(podium(0, 0.2), podium(3, 0.2)).count == 0);
    CHECK(Change(podium(0, 0.95), podium(3, 0.95)).left > 190);
    const Change winner(podium(0, 5), podium(1, 5));
    CHECK((winner.left + winner.right) / 2.0 == Approx(160).margin(4));
    CHECK(Change(podium(1, 5), podium(2, 5)).right < 130);
}
