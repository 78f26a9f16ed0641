#include "sundrift/core/units.hpp"
#include "sundrift/platform/images.hpp"
#include "sundrift/render/scene_painter.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/themes.hpp"

using namespace sundrift;
using namespace sundrift::render;
using test::ThemeText;

namespace {

constexpr PixelSize small{320, 180};
constexpr std::uint32_t sky_blue = 0x0000ff;

const Art& art() {
    static const Art loaded(test::assets_folder(), platform::load_image);
    return loaded;
}

Scene scene_at(const track::Course& course, double distance, double time = 0) {
    return {&course, {}, ChaseCamera(course, course.advance({}, distance, {})).pose(), {}, time};
}

Image picture_of(const Scene& scene, PixelSize size = small) {
    DrawList list;
    ScenePainter().paint(scene, art(), {0, 0, size.width, size.height}, list);
    return test::painted(list, size);
}

/// A road through a theme of a test's own. Its pictures are dropped with it.
struct World {
    track::Theme theme;
    track::Course course;

    explicit World(const ThemeText& text, const std::string& road = test::odd_in_the_middle)
        : theme(test::theme_from(text)), course(test::course_in(theme, road)) {
        art().keep_only({}, {});
    }

    Image at(double distance, double time = 0) const { return picture_of(scene_at(course, distance, time)); }
};

int count_of(const Image& image, std::uint32_t colour) {
    return static_cast<int>(std::ranges::count_if(
        image.pixels, [&](std::uint32_t pixel) { return test::difference(pixel, colour) < 12; }));
}

/// The mean place of the pixels of a colour.
Vec2 middle_of(const Image& image, std::uint32_t colour) {
    Vec2 sum{0.0};
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            sum += test::difference(image.at(x, y), colour) < 12 ? Vec2{x + 0.5, y + 0.5} : Vec2{0.0};
        }
    }
    return sum / static_cast<double>(count_of(image, colour));
}

/// Relative luminance, in 0..1.
float luminance(std::uint32_t pixel) {
    const auto linear = [pixel](unsigned shift) {
        return std::pow(static_cast<float>(pixel >> shift & 0xffU) / 255, 2.2F);
    };
    return 0.2126F * linear(16) + 0.7152F * linear(8) + 0.0722F * linear(0);
}

/// Follows one pixel, and notes each time that its luminance swings by a tenth against its last swing.
struct Swings {
    float extreme = -1;
    int direction = 0;
    int age = 0; ///< of the last swing, in frames

    void add(float value) {
        const float change = value - extreme;
        ++age;
        if (extreme < 0 || change * static_cast<float>(direction) > 0) {
            extreme = value;
        } else if (std::abs(change) >= 0.1F && std::min(value, extreme) < 0.8F) {
            *this = {value, change > 0 ? 1 : -1};
        }
    }
};

/// A flash is a quarter of the view swinging one way within two frames, and then a quarter swinging back.
int flashes_in(std::span<const Image> frames) {
    std::vector<Swings> pixels(frames.front().pixels.size());
    int last = 0;
    int swings = 0;
    for (const Image& frame : frames) {
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            pixels[index].add(luminance(frame.pixels[index]));
        }
        for (const int direction : {-1, 1}) {
            const auto together = std::ranges::count_if(
                pixels, [&](const Swings& pixel) { return pixel.direction == direction && pixel.age < 2; });
            if (direction != last && 4 * together >= std::ssize(pixels)) {
                last = direction;
                ++swings;
            }
        }
    }
    return swings / 2;
}

std::vector<Image> one_second_at_top_speed(const track::Course& course, double from) {
    constexpr int frame_rate = 30;
    constexpr double top_speed = 82;
    std::vector<Image> frames;
    for (int frame = 0; frame <= frame_rate; ++frame) {
        const double time = static_cast<double>(frame) / frame_rate;
        frames.push_back(picture_of(scene_at(course, from + top_speed * time, time), {64, 36}));
    }
    return frames;
}

/// Where one district gives way to another. A tunnel's mouths are among these.
std::vector<double> district_changes(const track::Road& road) {
    std::vector<double> changes;
    for (std::size_t joint = 1; joint < road.joints.size(); ++joint) {
        if (&road.joints[joint].district.nearest() != &road.joints[joint - 1].district.nearest()) {
            changes.push_back(road.distance_of(joint));
        }
    }
    return changes;
}

Sighting sighting_in(const Scene& scene, double distance) {
    RoadProjector projector;
    projector.project(*scene.course, {}, scene.camera, {0, 0, small.width, small.height});
    return projector.sight({.distance = distance}).value();
}

} // namespace

TEST_CASE("no district, tunnel mouth or change of district flashes more than three times a second") {
    for (const track::Theme& theme : test::catalogue().themes()) {
        art().keep_only({}, {});
        for (const track::District& district : theme.districts) {
            const track::Course course = test::course_in(
                theme, "section = [{ length = 50 }, { length = 650, district = '" + district.name +
                           "' }, { length = 50, district = '" + theme.districts.front().name + "' }]");
            INFO(theme.id << ", " << district.name);
            CHECK(flashes_in(one_second_at_top_speed(course, 200)) <= 3);
        }
        for (const track::TrackFile& stage : test::catalogue().tracks()) {
            if (stage.theme != &theme) {
                continue;
            }
            const track::Course course = track::compile_course(stage);
            for (const double change : district_changes(course.road(track::Course::start))) {
                INFO(stage.id << " at " << change << " m");
                CHECK(flashes_in(one_second_at_top_speed(course, change - 36)) <= 3);
            }
        }
    }
}

TEST_CASE("the screening counts flashes that fill a quarter of the view, and no smaller ones") {
    const auto strobe = [](int lit_pixels) {
        std::vector<Image> frames(31, Image({10, 10}, 0xff404040));
        for (std::size_t frame = 3; frame < frames.size(); frame += 6) {
            std::fill_n(frames[frame].pixels.begin(), lit_pixels, 0xff808080);
        }
        return frames;
    };
    CHECK(flashes_in(strobe(25)) == 5);
    CHECK(flashes_in(strobe(24)) == 0);
}

TEST_CASE("a tunnel shuts out the sky and the weather, and dims the road") {
    const std::string snow = R"(weather = { kind = "snow", colours = ["#FFFFFF", "#FFFFFF"], amount = 1 })";
    const std::string bend = R"(section = [{ length = 400, district = "plain" },
        { length = 900, turn = 150, rise = 20, district = "odd" }, { length = 400, district = "plain" }])";
    const World world({.top = snow, .district = R"(, tunnel = "red")", .tables = test::red_tunnel}, bend);
    CHECK(count_of(world.at(300), sky_blue) > 5000);
    CHECK(count_of(world.at(300), 0xc00000) > 100);
    CHECK(test::mean_difference(world.at(300, 0), world.at(300, 1)) > 0.05);
    for (int step = 0; step < 20; ++step) {
        const double distance = 500 + step * 23.7;
        const Image image = world.at(distance);
        INFO(distance << " m");
        CHECK(count_of(image, sky_blue) + count_of(image, 0x40a040) == 0);
        CHECK(image.pixels == world.at(distance, 1).pixels);
        CHECK(test::difference(image.at(small.width / 2, small.height - 4), 0x2c2c2c) < 10);
    }
    for (const double mouth : {450.0, 452.0, 1350.0, 1352.0}) {
        const double crossing = mouth + chase_distance - 1.5;
        CHECK(test::mean_difference(world.at(crossing - 0.002), world.at(crossing + 0.002)) < 0.5);
    }
}

TEST_CASE("a wall hides what is behind it, and only in its own district") {
    const World world(
        {.flank = R"(wall = "red")",
         .tables = "[wall.red]\ngrain = \"grass\"\nprofile = [[2, 0, \"#800000\"], [3, 30, \"#800000\"]]"});
    CHECK(count_of(world.at(600), 0x800000) > small.width * small.height / 2);
    CHECK(count_of(world.at(1200), 0x800000) == 0);
}

TEST_CASE("the sun keeps its bearing, and ground that mirrors shows it upside down") {
    const ThemeText text{.sky = R"(sun = { width = 4, colours = ["#FFFF00", "#FFFF00"] })"};
    const World world(
        text,
        "section = [{ length = 100, district = \"plain\" }, { length = 300, turn = -20 }, { length = 900 }]");
    CHECK(middle_of(world.at(30), 0xffff00).x == Approx(small.width / 2).margin(1));
    const Vec2 sun = middle_of(world.at(600), 0xffff00);
    const double focal = focal_length(scene_at(world.course, 600).camera, {0, 0, small.width, small.height});
    CHECK(sun.x == Approx(small.width / 2.0 + from_degrees(20) * focal).margin(1));

    ThemeText salt = text;
    salt.ground = R"({ width = 9000, colours = ["#000000", "#000000"], grain = "grass", mirror = 1 })";
    const World mirrored(
        salt, "width = 8\nsection = [{ length = 300, turn = -30, district = \"odd\" }, { length = 900 }]");
    const World plain(
        text, "width = 8\nsection = [{ length = 300, turn = -30, district = \"odd\" }, { length = 900 }]");
    CHECK(count_of(mirrored.at(600), 0xffff00) ==
          Approx(2 * count_of(plain.at(600), 0xffff00)).epsilon(0.15));
}

TEST_CASE("a traveller is where a still prop would be that had moved at its speed") {
    const World world({.flank = R"(scenery = [{ prop = "rock", every = 50, out = 6, speed = 8 }])"});
    CHECK(world.course.road(track::Course::start).scenery.size() == 2); // the two gantries
    const auto rocks = [&](double distance, double time) {
        DrawList list;
        ScenePainter().paint(scene_at(world.course, distance, time), art(), {0, 0, small.width, small.height},
                             list);
        return std::get<Sprite>(*std::ranges::find_if(list.rbegin(), list.rend(),
                                                      [](const DrawCommand& command) {
                                                          return std::holds_alternative<Sprite>(command);
                                                      }))
            .box.low.x;
    };
    CHECK(rocks(620, 0) == Approx(rocks(636, 2)).margin(0.01));
    CHECK(rocks(620, 0) != Approx(rocks(620, 2)).margin(1));
}

TEST_CASE("travellers cross a lap line as they would any other place") {
    const std::string ring = "points = [[0,0,0], [500,0,0], [500,0,500], [0,0,500]]\ndistricts = ['odd']";
    const World world(
        {.flank = R"(scenery = [{ prop = "rock", every = [20, 40], out = [4, 9], speed = 8 }])"}, ring);
    const track::Road& road = world.course.road(track::Course::start);
    const Scene scene = scene_at(world.course, road.length - 30);
    DrawList list;
    ScenePainter().paint(scene, art(), {0, 0, small.width, small.height}, list);
    // The last sprites are the nearest: those before the line, its gantry and those just beyond it.
    std::vector<float> opacities;
    for (const DrawCommand& command : list) {
        if (const auto* sprite = std::get_if<Sprite>(&command)) {
            opacities.push_back(sprite->shade.tint.a);
        }
    }
    REQUIRE(opacities.size() >= 5);
    CHECK(std::count(opacities.end() - 5, opacities.end(), 1.0F) >= 4);
}

TEST_CASE("the legs of what stands astride the road end at the road") {
    const track::Theme& jungle = *test::catalogue().find("thunder-falls")->theme;
    art().keep_only({}, {});
    const track::Course course = test::course_in(jungle, "section = [{ length = 900, district = 'gorge' }]");
    const Texture* frame = &art().of(jungle).prop(jungle.prop_named("bridge-frame"), 0).texture;
    for (const double before : {15.0, 50.0}) {
        const Scene scene = scene_at(course, 330 - before);
        DrawList list;
        ScenePainter().paint(scene, art(), {0, 0, small.width, small.height}, list);
        Sprite nearest;
        for (const DrawCommand& command : list) {
            const auto* sprite = std::get_if<Sprite>(&command);
            nearest = sprite != nullptr && sprite->texture == frame ? *sprite : nearest;
        }
        const float road = sighting_in(scene, 330).at(0).y;
        CHECK(nearest.box.high.y > road + 1);
        CHECK(nearest.clip_row == Approx(road));
    }
}

TEST_CASE("a bridge's cables grow with its towers on a wide road") {
    const int width = GENERATE(12, 28);
    const World world({.props = "flowers = { span = 16 }",
                       .flank =
                           R"(wire = { post = "flowers", every = 200, out = 2, heights = [6], width = 1, )"
                           R"(colour = "#FF0000", hangers = true })"},
                      "width = " + std::to_string(width) + "\n" + test::odd_in_the_middle);
    const double leg = width / 2.0 + 2;
    const glm::ivec2 at{sighting_in(scene_at(world.course, 610), 670).at(leg, 6 * leg / 8)};
    CHECK(test::difference(world.at(610).at(at.x, at.y), 0xff0000) < 40);
}

TEST_CASE("a tree bends in the wake of a moving car but not a parked one, and a boat heels in the wind") {
    const auto bends = [](const std::string& motion, std::optional<double> car_speed) {
        const World world({.props = "pine = { motion = '" + motion + "' }"},
                          test::odd_in_the_middle +
                              "landmark = [{ prop = 'pine', distance = 130, side = 'left', out = 2 }]");
        Scene scene = scene_at(world.course, 110);
        const CarPose car{.art = &art().car("hatch"),
                          .position = {.distance = 132, .offset = -4},
                          .speed = car_speed.value_or(0)};
        scene.cars = {&car, car_speed ? 1U : 0U};
        DrawList list;
        ScenePainter().paint(scene, art(), {0, 0, small.width, small.height}, list);
        const auto bent = std::ranges::find_if(
            list, [](const DrawCommand& command) { return std::holds_alternative<BentSprite>(command); });
        return bent != list.end() ? std::get<BentSprite>(*bent).shifts.front() : 0;
    };
    CHECK(bends("sway", 0) == bends("sway", {}));
    CHECK(bends("sway", 60) < bends("sway", {}) - 1);
    CHECK(bends("bob", {}) != 0);
    CHECK(bends("still", {}) == 0);
}

TEST_CASE("a lamp streaks the road beneath it only when the road is wet") {
    ThemeText text{.props = R"(flowers = { lamp = { at = [0, 6], colour = "#FF0000" } })",
                   .flank = R"(scenery = [{ prop = "flowers", every = 60, out = 2 }])"};
    const auto reddest_asphalt = [](const Image& image) {
        int most = 0;
        for (int x = small.width / 4; x < small.width * 3 / 4; ++x) {
            const std::uint32_t pixel = image.at(x, small.height * 3 / 4);
            most = std::max(most, static_cast<int>(pixel >> 16U & 0xffU) - static_cast<int>(pixel & 0xffU));
        }
        return most;
    };
    CHECK(reddest_asphalt(World(text).at(600)) < 3);
    text.top = R"(surface = "wet")";
    CHECK(reddest_asphalt(World(text).at(600)) > 30);
}

TEST_CASE("an island and a skid mark are painted where they lie") {
    const World world(
        {}, "section = [{ length = 900, district = \"plain\", width = 20, lanes = 4, island = 4 }]");
    CHECK(test::difference(world.at(400).at(small.width / 2, small.height - 9), 0x40a040) < 6);

    Scene scene = scene_at(world.course, 30);
    const Image clean = picture_of(scene);
    const SkidMark mark{{.distance = 32, .offset = 2}, {.distance = 36, .offset = 2}, 1};
    scene.skid_marks = {&mark, 1};
    const glm::ivec2 at{sighting_in(scene, 34).at(2)};
    CHECK(test::difference(picture_of(scene).at(at.x, at.y), clean.at(at.x, at.y)) > 30);
    CHECK(test::mean_difference(picture_of(scene), clean) < 0.2);
}
