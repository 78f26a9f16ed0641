#include "sundrift/track/districts.hpp"
#include "sundrift/track/terrain.hpp"
#include "support/catch.hpp"
#include "support/themes.hpp"

#include <algorithm>

using namespace sundrift;
using namespace sundrift::track;
using test::ThemeText;

namespace {

const std::string bridge = R"(, bridge = { girder = "#000000", depth = 2, pier = "#000000" })";
const std::string walkway = R"({ width = 2, colours = ["#000000", "#000000"], grain = "grass" })";
const std::string odd_ring = "points = [[0,0,0], [500,0,0], [500,0,500], [0,0,500]]\ndistricts = ['odd']";

std::vector<Placement> placements_of(const Road& road, std::string_view name) {
    std::vector<Placement> found = road.scenery;
    std::erase_if(found, [&](const Placement& each) { return each.prop != road.theme->prop_named(name); });
    return found;
}

} // namespace

TEST_CASE("a broken theme gets its file, line and cause") {
    struct Case {
        ThemeText text;
        std::string key; ///< on the line to blame
        std::string cause;
    };
    const std::string wire = R"(wire = { every = 40, out = 4, width = 0.1, colour = "#000000", )";
    const std::vector<Case> cases{
        {{.top = R"(weather = { kind = "frogs", colours = ["#000000", "#000000"], amount = 1 })"},
         "weather",
         "frogs"},
        {{.top = R"(weather = { kind = "rain", colours = ["#000000", "#000000"], amount = 2 })"},
         "weather",
         "'amount'"},
        {{.top = "headlights = 3"}, "headlights", "'headlights' must be from 0 to 1"},
        {{.top = R"(car_light = "dim")"}, "car_light", "'car_light'"},
        {{.sky = "stars = -1"}, "stars", "'stars' must be from 0 to 1"},
        {{.sky = R"(sun = { width = 4, colours = ["#000000", "#000000"], shape = "cube" })"},
         "sun =",
         "cube"},
        {{.sky = "layer = [{ sway = 90, pictures = [] }]"}, "layer", "'sway'"},
        {{.props = "arch = { span = 1 }"}, "arch", "'span'"},
        {{.props = R"(post = { lamp = { colour = "#000000" } })"}, "post", "'at' is missing"},
        {{.props = "mill = { rotor = { hub = [0, 9], speed = 4 } }"}, "mill", "speed"},
        {{.district = R"(, tunnel = "nowhere")"}, "district", "there is no [tunnel.nowhere]"},
        {{.district = R"(, tunnel = "red")", .tables = test::red_tunnel + R"(portal = "gate")"},
         "portal",
         "gate"},
        {{.district = bridge, .ground = walkway}, "district", "a band for its walkway"},
        {{.flank = "water_level = 5"}, "water_level", "'water_level'"},
        {{.flank = R"(wall = "low")",
          .tables = "[wall.low]\ngrain = \"grass\"\nprofile = [[3, 0, \"#000000\"]]"},
         "profile",
         "'profile' needs from 2 to 8 points"},
        {{.flank = wire + "heights = [] }"}, "wire", "at least one height"},
        {{.flank = wire + R"(heights = [6], post = "pylon" })"}, "wire", "pylon"},
        {{.flank = R"(scenery = [{ prop = "rock", every = 90, out = 9, convoy = [4, 6] }])"},
         "scenery",
         "'speed' is missing"},
        {{.tables = R"(island = "rock")"}, "island", "must have no 'radius'"},
    };
    CHECK_NOTHROW(test::theme_from({}));
    for (const Case& each : cases) {
        const std::string text = each.text.whole();
        const std::string before = text.substr(0, text.find("\n" + each.key));
        const std::string place = "coast.toml:" + std::to_string(std::ranges::count(before, '\n') + 2) + ":";
        CHECK_THROWS_WITH(test::theme_from(each.text), test::contains(place) && test::contains(each.cause));
    }
}

TEST_CASE("a prop with a span stands astride the road on two solid legs, as scenery or as a landmark") {
    const Theme theme = test::theme_from({.props = "pine = { span = 8, radius = 0.5 }"});
    const Course course = test::course_in(
        theme, test::odd_in_the_middle +
                   R"(landmark = [{ prop = "pine", distance = 200, side = "left", out = 2 }])");
    const Road& road = course.road(Course::start);
    REQUIRE(placements_of(road, "pine").size() == 1);
    CHECK(placements_of(road, "pine")[0].offset == 0);
    CHECK(placements_of(road, "pine")[0].scale == 2);
    const auto legs = road.obstacles_between(199, 201);
    REQUIRE(legs.size() == 2);
    CHECK(legs[0].offset == -8);
    CHECK(legs[1].offset == 8);

    const Theme avenue =
        test::theme_from({.props = "pine = { span = 8, radius = 0.5 }",
                          .flank = R"(scenery = [{ prop = "pine", every = 100, out = 2 }])"});
    const Course arched = test::course_in(avenue, test::odd_in_the_middle);
    CHECK(arched.road(Course::start).obstacles.size() ==
          2 * placements_of(arched.road(Course::start), "pine").size());
    CHECK(placements_of(arched.road(Course::start), "pine").size() == 12);
}

TEST_CASE("beside a bridge the ground lies far below, but its posts stand on the deck") {
    const Theme theme = test::theme_from(
        {.district = bridge,
         .flank =
             "water_level = -20\nwire = { post = \"rock\", every = 200, out = 5, heights = [20], sag = 18, "
             "width = 0.3, colour = \"#000000\", hangers = true }",
         .ground = walkway +
                   R"(, { kind = "water", width = 90, colours = ["#000000", "#000000"], grain = "grass" })"});
    const Course course = test::course_in(theme, test::odd_in_the_middle);
    const Road& road = course.road(Course::start);
    CHECK(terrain_at(road, 700, Side::left).height_at(3) == 0);
    CHECK(terrain_at(road, 700, Side::left).height_at(4) == -20);
    CHECK(terrain_at(road, 300, Side::left).height_at(4) == 0);

    // The one at 1,000 m would have no room for its cable to come down.
    std::vector<double> distances;
    for (const Placement& post : placements_of(road, "rock")) {
        distances.push_back(post.distance);
        CHECK(post.height == 0);
    }
    CHECK(distances == std::vector<double>{600, 600, 800, 800});
}

TEST_CASE("a suspension bridge of any length has a tower, and cables that come down on the bridge") {
    const Theme& harbour = *test::catalogue().find("gull-harbour")->theme;
    const District& span = *std::ranges::find(harbour.districts, "bridge", &District::name);
    for (int length = 100; length <= 460; length += 30) {
        INFO(length << " m");
        const Course course =
            test::course_in(harbour, "section = [{ length = 200 }, { length = " + std::to_string(length) +
                                         ", district = 'bridge' }, { length = 200, district = 'docks' }]");
        const Road& road = course.road(Course::start);
        const std::vector<Placement> towers = placements_of(road, "bridge-tower");
        REQUIRE_FALSE(towers.empty());
        const PostRow posts(road, span, span.flanks.left.wire.value(), towers[0].distance);
        CHECK(posts.hangs_at(towers[0].distance - 40));
        CHECK(posts.hangs_at(towers[0].distance + 40));
        CHECK_FALSE(posts.hangs_at(245));
        CHECK_FALSE(posts.hangs_at(255 + length));
    }
}

TEST_CASE("a wire runs unbroken across a lap line, on evenly spaced posts") {
    const Theme theme = test::theme_from(
        {.flank =
             R"(wire = { post = "rock", every = 47, out = 4, heights = [6], width = 0.1, colour = "#000000" })"});
    const Course course = test::course_in(theme, odd_ring);
    const Road& road = course.road(Course::start);
    const District& odd = theme.districts.back();
    const PostRow posts(road, odd, odd.flanks.left.wire.value(), 0);
    CHECK(posts.hangs_at(1));
    CHECK(posts.hangs_at(road.length - 1));
    const std::vector<Placement> rocks = placements_of(road, "rock"); // in pairs
    CHECK(road.length - rocks.back().distance == Approx(rocks[2].distance));
    CHECK(rocks[2].distance == Approx(47).margin(1));
}

TEST_CASE("in every theme, grids, goals and forks are on open ground, and no gantry is in a tunnel") {
    const auto open_at = [](const Road& road, double distance) {
        return is_open(road.district_at(distance).nearest());
    };
    for (const Theme& theme : test::catalogue().themes()) {
        std::vector<std::string> roads;
        for (std::size_t count = 1; count <= theme.districts.size(); ++count) {
            const District& district = theme.districts[count - 1];
            if (!is_open(district)) {
                roads.push_back("section = [{ length = " + std::to_string(count * 900 - 800) + " }]");
            }
            if (district.bridge) {
                roads.push_back("section = [{ length = 400, district = '" + district.name + "' }]");
            }
            if (district.tunnel) {
                const std::string& open = theme.districts.front().name;
                roads.emplace_back("checkpoint = [{ distance = 200 }]\nsection = [{ length = 300 }]\n");
                roads.back() += "districts = ['" + open + "', '" + district.name;
                roads.back() += "', '" + open + "']";
            }
        }
        for (const std::string& body : roads) {
            INFO(theme.id << ": " << body);
            const TrackFile track =
                test::track_from_file_text("format = 1\nname = 'Test'\ntheme = '" + theme.id +
                                           "'\nexits = ['lion-plain', 'lion-plain']\n" + body);
            const Course race = compile_course(track);
            const double goal = race.road(Course::start).length;
            for (const Road& road : race.roads()) {
                CHECK((open_at(road, 0) && open_at(road, road.length)));
            }
            for (const Placement& gantry : placements_of(race.road(Course::start), "gantry-checkpoint")) {
                CHECK_FALSE(race.road(Course::start).district_at(gantry.distance).nearest().tunnel);
            }
            const Course tour = compile_course(track, test::catalogue().tracks());
            const Road& stage = tour.road(Course::start);
            CHECK((open_at(stage, goal) && open_at(stage, goal + 100) && open_at(stage, stage.length)));
        }
    }
}

TEST_CASE("a circuit's default districts keep its start line out of a tunnel") {
    const Road road = compile_road(test::track_from_file_text(
        "format = 1\nname = 'Ring'\ntheme = 'city'\n"
        "points = [[0, 0, 0], [400, 6, 0], [600, 12, 300], [300, 4, 600], [-200, 0, 400]]"));
    CHECK(is_open(road.district_at(0).nearest()));
    CHECK(is_open(road.district_at(road.length - 40).nearest()));
}

TEST_CASE("a tunnel that is named at an end of the road is refused") {
    const auto with = [](const std::string& body) {
        return test::track_from_file_text("format = 1\nname = 'Test'\ntheme = 'city'\n" + body);
    };
    const auto refusal = [](const std::string& gate) {
        return test::contains("typed.toml:5: \"underpass\" is a tunnel, and the " + gate +
                              " would be inside it");
    };
    const std::string ends_inside =
        "section = [{ length = 400 },\n{ length = 400, district = 'underpass' }, { length = 9 }]";
    CHECK_THROWS_WITH(with(ends_inside), refusal("goal"));
    CHECK_THROWS_WITH(with(ends_inside + "\nexits = ['a', 'b']"), refusal("fork"));
    CHECK_THROWS_WITH(
        with("section = [\n{ length = 400, district = 'underpass' }, { length = 400, district = 'market' }]"),
        refusal("start line"));
    CHECK_THROWS_WITH(with("points = [[0,0,0],[500,0,0],[0,0,500]]\ndistricts = ['market', 'underpass']"),
                      refusal("start line"));
}

TEST_CASE("every theme has districts, a layered backdrop, something in the wind and something alive") {
    for (const Theme& theme : test::catalogue().themes()) {
        INFO(theme.id);
        CHECK(theme.districts.size() >= 2);
        CHECK(theme.sky.layers.size() >= 2);
        CHECK(std::ranges::count(theme.props, Motion::sway, &Prop::motion) > 0);
        const bool animated = std::ranges::any_of(theme.props, [](const Prop& prop) {
            return prop.frame_rate > 0 || prop.rotor || prop.circle > 0 || prop.flow != 0 ||
                   prop.motion == Motion::bob;
        });
        const bool travelled = std::ranges::any_of(theme.districts, [](const District& district) {
            return !district.flanks.left.travellers.empty() || !district.flanks.right.travellers.empty();
        });
        CHECK((animated || travelled));
    }
}

TEST_CASE("no theme puts anything solid on the road, on any route of the tour") {
    const Course tour = test::tour_from("azure-coast");
    std::size_t obstacles = 0;
    for (const Road& road : tour.roads()) {
        obstacles += road.obstacles.size();
        const auto on_the_road = std::ranges::find_if(road.obstacles, [&](const Obstacle& obstacle) {
            const RoadPoint point = road.at(obstacle.distance);
            const bool on_an_island = std::abs(obstacle.offset) + obstacle.radius <= point.island;
            return !on_an_island && std::abs(obstacle.offset) - obstacle.radius < point.half_width;
        });
        if (on_the_road != road.obstacles.end()) {
            FAIL_CHECK(road.name << " has one at " << on_the_road->distance << " m");
        }
    }
    CHECK(obstacles > 100);
}
