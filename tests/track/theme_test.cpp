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

TEST_CASE("no theme puts anything solid on the road, on any route of the tour") {
    const Course tour = test::tour_from("azure-coast");
    std::size_t obstacles = 0;
    for (const Road& road : tour.roads()) {
        obstacles += road.obstacles.size();
        const auto on_the_road = std::ranges::find_if(road.obstacles, [&](const Obstacle& obstacle) {
            return std::abs(obstacle.offset) - obstacle.radius < road.at(obstacle.distance).half_width;
        });
        if (on_the_road != road.obstacles.end()) {
            FAIL_CHECK(road.name << " has one at " << on_the_road->distance << " m");
        }
    }
    CHECK(obstacles > 100);
}
