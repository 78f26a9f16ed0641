#include "sundrift/platform/images.hpp"
#include "sundrift/render/scene_painter.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/tracks.hpp"

using namespace sundrift;
using namespace sundrift::render;

namespace {

constexpr PixelSize small{640, 360};

const Art& art() {
    static const Art loaded(test::assets_folder(), platform::load_image);
    return loaded;
}

const track::Theme& coast() {
    return *std::ranges::find(test::catalogue().themes(), "coast", &track::Theme::id);
}

DrawList list_at(const track::Course& course, double distance, PixelSize size,
                 std::span<const CarPose> cars = {}) {
    DrawList list;
    const Scene scene{&course, {}, ChaseCamera(course, course.advance({}, distance, {})).pose(), cars};
    ScenePainter().paint(scene, art(), {0, 0, size.width, size.height}, list);
    return list;
}

/// A road that leads into itself, with nothing beside it but `scenery`.
track::Course bare_course(const std::string& body, std::vector<track::Placement> scenery) {
    track::Road road = track::compile_road(test::track_from(body));
    road.scenery = std::move(scenery);
    track::Course course;
    course.link(course.add(std::move(road)), track::Course::start);
    return course;
}

track::Placement prop_at(std::string_view name, double distance, float scale = 1) {
    return {distance, 0, 0, scale, coast().prop_named(name)};
}

struct Rows {
    int first = std::numeric_limits<int>::max();
    int last = -1;
};

Rows rows_that_differ(const Image& first, const Image& second) {
    Rows rows;
    for (int y = 0; y < first.size.height; ++y) {
        for (int x = 0; x < first.size.width; ++x) {
            if (test::difference(first.at(x, y), second.at(x, y)) > 3) {
                rows = {std::min(rows.first, y), y};
            }
        }
    }
    return rows;
}

const Sprite* sprite_in(const DrawCommand& command) {
    const auto* bent = std::get_if<BentSprite>(&command);
    return bent != nullptr ? &bent->sprite : std::get_if<Sprite>(&command);
}

} // namespace

TEST_CASE("a crest hides a short thing behind it, and all but the top of a tall one") {
    const std::string hill =
        "section = [{length = 100}, {length = 150, rise = 12}, {length = 150, rise = -12}, {length = 900}]";
    const auto picture = [&](std::vector<track::Placement> scenery, std::span<const CarPose> cars = {}) {
        return test::painted(list_at(bare_course(hill, std::move(scenery)), 190, small, cars), small);
    };
    const Image empty = picture({});
    RoadProjector projector;
    const track::Course course = bare_course(hill, {});
    projector.project(course, {}, ChaseCamera(course, {.distance = 190}).pose(),
                      {0, 0, small.width, small.height});
    const Sighting beyond = projector.sight({.distance = 330}).value();
    REQUIRE(beyond.at(0).y > beyond.crest.row + 15);

    CHECK(rows_that_differ(empty, picture({prop_at("bush", 330)})).last == -1);
    const CarPose car{.art = &art().car("hatch"), .paint = white, .position = {.distance = 330}};
    CHECK(rows_that_differ(empty, picture({}, {&car, 1})).last == -1);
    const Rows tall = rows_that_differ(empty, picture({prop_at("lighthouse", 330)}));
    CHECK(tall.first < beyond.crest.row - 30);
    CHECK(tall.last == Approx(beyond.crest.row).margin(1));
}

TEST_CASE("nothing shows through the road from just beyond a sharp brow") {
    const track::Course course = bare_course(
        "section = [{length = 200}, {length = 20, rise = 3.8}, {length = 20, rise = -3.8}, {length = 900}]",
        {});
    const double car_at = GENERATE(225.0, 230.0, 235.0);
    const CarPose car{.art = &art().car("hatch"), .paint = white, .position = {.distance = car_at}};
    RoadProjector projector;
    projector.project(course, {}, ChaseCamera(course, {.distance = 190}).pose(),
                      {0, 0, small.width, small.height});
    const Sighting brow = projector.sight({.distance = 216}).value();
    const float crest = projector.sight({.distance = 236}).value().crest.row;

    // Beneath the crest and between the kerbs, the picture is the ground's alone.
    DrawList list = list_at(course, 190, small, {&car, 1});
    const Image whole = test::painted(list, small);
    std::erase_if(list, [](const DrawCommand& command) {
        const auto* polygon = std::get_if<Polygon>(&command);
        return polygon == nullptr || polygon->smooth == SmoothEdges::all ||
               polygon->corners[0].at.y != polygon->corners[1].at.y;
    });
    const Image ground = test::painted(list, small);
    int intruders = 0;
    for (int y = static_cast<int>(crest) + 1; y < small.height; ++y) {
        for (int x = static_cast<int>(brow.at(-6).x); x < static_cast<int>(brow.at(6).x); ++x) {
            intruders += test::difference(whole.at(x, y), ground.at(x, y)) > 3 ? 1 : 0;
        }
    }
    CHECK(intruders == 0);
}

TEST_CASE("no kerb shows through a seam in the asphalt") {
    const track::Course course = bare_course(test::small_ring, {});
    RoadProjector projector;
    for (int step = 0; step < 100; ++step) {
        const PixelSize size{401 + step % 7 * 37, 227 + step % 5 * 23};
        const double distance = 20 + step * 11.37;
        projector.project(course, {}, ChaseCamera(course, {.distance = distance}).pose(),
                          {0, 0, size.width, size.height});
        const Image image = test::painted(list_at(course, distance, size), size);
        // Down the middle of the middle lane, every row must be as dark as asphalt and no redder.
        for (int ahead = 0; ahead < 600; ++ahead) {
            const Point at = projector.sight({.distance = distance + ahead * 0.05}).value().at(0);
            const std::uint32_t pixel = image.at(static_cast<int>(at.x), static_cast<int>(at.y));
            if (test::difference(pixel, 0x6c7088) > 30) {
                FAIL("a seam " << ahead * 0.05 << " m ahead of " << distance << " m");
            }
        }
    }
    SUCCEED();
}

TEST_CASE("the asphalt's stripes are faint near the car, and gone in the distance") {
    constexpr PixelSize size{960, 540};
    const track::Course course = bare_course(test::long_straight, {});
    RoadProjector projector;
    projector.project(course, {}, ChaseCamera(course, {.distance = 500}).pose(),
                      {0, 0, size.width, size.height});
    std::vector<Image> pictures(12);
    for (std::size_t step = 0; step < pictures.size(); ++step) {
        pictures[step] = test::painted(list_at(course, 500 + static_cast<double>(step) * 1.9, size), size);
    }
    // How much the middle lane's brightness changes at one place on the screen as the road goes by, of 255.
    const auto pulse_at = [&](double ahead) {
        const Sighting lane = projector.sight({.distance = 500 + ahead}).value();
        const auto left = static_cast<int>(lane.at(-1).x);
        const auto right = static_cast<int>(lane.at(1).x);
        std::vector<double> levels;
        for (const Image& picture : pictures) {
            double sum = 0;
            for (int x = left; x < right; ++x) {
                sum += test::difference(picture.at(x, static_cast<int>(lane.at(0).y)), 0);
            }
            levels.push_back(sum / (right - left));
        }
        return std::ranges::max(levels) - std::ranges::min(levels);
    };
    CHECK(pulse_at(20) > 2);
    CHECK(pulse_at(20) < 12);
    CHECK(pulse_at(300) < 1);
}

TEST_CASE("scenery and cars enter nearly transparent and thicken slowly") {
    const std::string name = GENERATE("bush", "palm-left", "lighthouse");
    const track::Course course = bare_course(test::long_straight, {prop_at(name, 1500)});
    const Texture* prop = &art().of(coast()).prop(prop_at(name, 0).prop, 0).texture;
    const CarPose car{.art = &art().car("hatch"), .paint = white, .position = {.distance = 1500}};
    std::array<float, 2> last{};
    for (int step = 0; step < 1000; ++step) { // a frame's travel at top speed
        std::array<float, 2> opacity{};
        for (const DrawCommand& command : list_at(course, 50 + step * 1.4, small, {&car, 1})) {
            const Sprite* sprite = sprite_in(command);
            const Quad* quad = std::get_if<Quad>(&command);
            opacity[0] = sprite != nullptr && sprite->texture == prop ? sprite->shade.tint.a : opacity[0];
            opacity[1] = quad != nullptr && quad->texture != prop ? std::max(opacity[1], quad->shade.tint.a)
                                                                  : opacity[1];
        }
        REQUIRE(opacity[0] - last[0] == Approx(0.015).margin(0.0151));
        REQUIRE(opacity[1] - last[1] == Approx(0.015).margin(0.0151));
        last = opacity;
    }
    CHECK(last == std::array{1.0F, 1.0F});
}

TEST_CASE("the ground leaves no gap, all round a lap and at odd sizes") {
    const track::Course course = test::course_named(GENERATE("nine-gates", "azure-coast"));
    const double length = course.road(track::Course::start).length;
    for (int step = 0; step < 120; ++step) {
        const PixelSize size{301 + step % 7 * 37, 167 + step % 5 * 23};
        DrawList list = list_at(course, (length + 60) * step / 119 - 30, size);
        REQUIRE(std::ranges::count(test::painted(list, size).pixels, test::unpainted) == 0);

        // The backdrop would hide a crack, so try the ground alone: once it has begun in a column, it goes
        // on.
        const auto ground = std::ranges::find_if(list, [](const DrawCommand& command) {
            return std::holds_alternative<Polygon>(command) &&
                   std::get<Polygon>(command).grain.texture != nullptr;
        });
        list.erase(list.begin(), ground);
        std::erase_if(list, [](const DrawCommand& command) {
            return !std::holds_alternative<Polygon>(command) ||
                   std::get<Polygon>(command).smooth != SmoothEdges::none;
        });
        const Image image = test::painted(list, size);
        int gaps = 0;
        for (int y = 1; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                gaps += image.at(x, y) == test::unpainted && image.at(x, y - 1) != test::unpainted ? 1 : 0;
            }
        }
        INFO("step " << step);
        REQUIRE(gaps == 0);
    }
}

TEST_CASE("the picture does not change as the camera crosses a lap line, a start or a goal") {
    const track::Course course = test::course_named(GENERATE("nine-gates", "azure-coast"));
    const double length = course.road(track::Course::start).length;
    const auto change_at = [&](double distance) {
        return test::mean_difference(test::painted(list_at(course, distance - 0.001, small), small),
                                     test::painted(list_at(course, distance + 0.001, small), small));
    };
    // One row of the chequered line changing colour is 0.35. The picture moving by a pixel is over 5.
    for (const double line : {0.0, length}) {
        CHECK(change_at(line) < 0.5);
        CHECK(change_at(line + chase_distance - 1.5) < 0.5); // where the walk's first road changes
    }
}

TEST_CASE(
    "the picture does not change with the side a car is on, nor as it passes a fork or enters a stage") {
    const track::Course course = test::tour_from("ember-canyon");
    const double nose = course.road(track::Course::start).length;
    const auto picture = [&](double distance, track::Side side) {
        track::Route route;
        route.choose(0, side);
        CameraPose pose = ChaseCamera(course, {}).pose();
        pose.pivot = course.advance({.offset = sign_of(side) * 1e-4}, distance, route);
        DrawList list;
        ScenePainter().paint({&course, route, pose}, art(), {0, 0, small.width, small.height}, list);
        return test::painted(list, small);
    };
    for (const double before : {600.0, 250.0, 40.0, 0.01}) {
        CHECK(test::mean_difference(picture(nose - before, track::Side::left),
                                    picture(nose - before, track::Side::right)) < 0.5);
    }
    for (const track::Side side : track::both_sides) {
        for (const double past : {0.0, chase_distance - 1.5, track::Branch::shared_length, 280.0, 512.0,
                                  512 + chase_distance - 1.5}) {
            INFO(past << " m past the nose");
            CHECK(test::mean_difference(picture(nose + past - 0.001, side),
                                        picture(nose + past + 0.001, side)) < 1);
        }
    }
    CHECK(test::mean_difference(picture(nose + 500, track::Side::left),
                                picture(nose + 500, track::Side::right)) > 30);
}

TEST_CASE("a car shows the side that it is seen from, at the size that collides") {
    const CarArt& hatch = art().car("hatch");
    CHECK(hatch.view(0.01F, 0.3F).yaw == 0);
    CHECK(hatch.view(-0.3F, 0.3F).mirrored);
    CHECK(hatch.view(-0.3F, 0.3F).yaw == Approx(-0.3).margin(0.03));
    CHECK(hatch.view(0, 0.3F).body->entry.pitch > hatch.view(0, 0.05F).body->entry.pitch);

    const track::Course course = bare_course(test::long_straight, {});
    const auto body_of = [&](double offset) {
        const CarPose car{.art = &hatch, .paint = white, .position = {.distance = 140, .offset = offset}};
        for (const DrawCommand& command : list_at(course, 100, small, {&car, 1})) {
            const Quad* quad = std::get_if<Quad>(&command);
            if (quad != nullptr && quad->texture != &hatch.shadow().texture) {
                return *quad;
            }
        }
        return Quad{};
    };
    const auto width = [&](double offset) {
        return body_of(offset).corners[1].x - body_of(offset).corners[0].x;
    };
    const double pixels_per_metre =
        focal_length(ChaseCamera(course, {}).pose(), {0, 0, small.width, small.height}) / 48.6;
    CHECK(width(0) / pixels_per_metre == Approx(2).margin(0.2)); // 1.8 m and its mirrors
    CHECK(width(-8) > width(0));
    CHECK(width(8) == Approx(-width(-8)));
}

TEST_CASE("an atlas that lacks a picture is named") {
    const Atlas atlas(test::assets_folder() / "sprites" / "font.png", platform::load_image);
    CHECK_THROWS_WITH(atlas.picture("unicorn"),
                      test::contains("font.toml: there is no picture named \"unicorn\""));
}

TEST_CASE("lettering has Spanish and Italian in either case, and knows what it lacks") {
    const Font& font = art().font;
    CHECK(font.has("¿Qué año? ¡Sí! 1º 2ª «pingüino» Città, perché l’È così ÁÉÍÓÚÑÀÒÙ [90°]"));
    for (const std::string_view lacking : {"A海", "Þ", "ß", "\n", "\xc3", "\xc2\x85"}) {
        CHECK_FALSE(font.has(lacking));
    }
    const auto fill_of = [&font](std::string_view letter) { return font.take(letter).fill; };
    CHECK(fill_of("ñ") == fill_of("Ñ"));
    CHECK(fill_of("Ñ")->entry.rect.height > fill_of("N")->entry.rect.height);
    CHECK(fill_of("é") != fill_of("è"));
    CHECK(fill_of("ß") == fill_of("S"));
}

TEST_CASE("lettering has a glyph for any text") {
    CHECK(art().font.width("Côte – í") == art().font.width("COTE - I"));
    CHECK(art().font.width("海\xff") == art().font.width("??"));
    CHECK(art().font.width("sun") == art().font.width("SUN"));
    CHECK(art().font.width("a\tb\r\nc") == art().font.width("a b  c"));
}
