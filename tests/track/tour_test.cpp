#include "sundrift/track/itinerary.hpp"
#include "sundrift/track/terrain.hpp"
#include "support/catch.hpp"
#include "support/tracks.hpp"

#include <set>

using namespace sundrift;
using namespace sundrift::track;
using test::contains;

namespace {

std::array<Side, 4> choices_of(unsigned bits) {
    std::array<Side, 4> choices{};
    for (std::size_t fork = 0; fork < choices.size(); ++fork) {
        choices[fork] = (bits >> fork & 1U) != 0 ? Side::right : Side::left;
    }
    return choices;
}

Route going(Side side) {
    Route route;
    route.choose(0, side);
    return route;
}

} // namespace

TEST_CASE("the tour is a pyramid of fifteen stages, with sixteen routes to five goals") {
    const Course course = test::tour_from("azure-coast");
    std::set<std::string> stages;
    std::set<std::pair<std::ptrdiff_t, std::string>> goals;
    for (unsigned bits = 0; bits < 16; ++bits) {
        const std::array choices = choices_of(bits);
        const Itinerary itinerary = itinerary_of(course, course.route_by(choices));
        REQUIRE(itinerary.stages.size() == 5);
        CHECK(std::ranges::equal(itinerary.forks, choices));
        for (const Road* stage : itinerary.stages) {
            stages.insert(stage->id);
        }
        goals.emplace(std::ranges::count(choices, Side::right), itinerary.stages.back()->id);
    }
    CHECK(stages.size() == 15);
    CHECK(goals.size() == 5); // so the number of right turns alone decides the goal
}

TEST_CASE("the two ways out of a fork carry the same world for as long as they share it") {
    const Course course = test::tour_from("azure-coast");
    const auto scenery_seen_from = [&](Side side) {
        const Road& way = course.road(course.exit({}, going(side)).to);
        const auto shared = way.scenery_between(0, Branch::shared_length);
        std::vector<Placement> things(shared.begin(), shared.end());
        for (Placement& thing : things) {
            thing.offset -= static_cast<float>(way.at(thing.distance).twin / 2); // to the fork's own axis
        }
        return things;
    };
    const std::vector<Placement> left = scenery_seen_from(Side::left);
    const std::vector<Placement> right = scenery_seen_from(Side::right);
    REQUIRE(left.size() > 300);
    REQUIRE(left.size() == right.size());
    for (std::size_t index = 0; index < left.size(); ++index) {
        REQUIRE(left[index].distance == right[index].distance);
        REQUIRE(left[index].id == right[index].id);
        REQUIRE(left[index].offset == Approx(right[index].offset).margin(0.01));
    }
}

TEST_CASE("the ground does not jump where any two roads of the tour meet") {
    const Course course = test::tour_from("azure-coast");
    for (unsigned bits = 0; bits < 16; ++bits) {
        const Route route = course.route_by(choices_of(bits));
        for (Position position; position.leg < 9; ++position.leg) {
            const Link& link = course.exit(position, route);
            const Road& before = course.road(position.road);
            const Road& after = course.road(link.to);
            for (const Side side : both_sides) {
                INFO("from " << before.name << " to " << after.name);
                const Terrain leaving = terrain_at(before, before.length, side);
                const Terrain arriving = terrain_at(after, 0, side);
                CHECK(after.at(0).edge(side) + link.offset * sign_of(side) ==
                      Approx(before.at(before.length).edge(side)));
                for (std::size_t band = 0; band < Flank::max_bands; ++band) {
                    CHECK(arriving.bands[band].out == Approx(leaving.bands[band].out));
                    CHECK(arriving.bands[band].height == Approx(leaving.bands[band].height).margin(1e-9));
                }
            }
            position.road = link.to;
        }
    }
}

TEST_CASE("nothing stands on either way of a fork") {
    const Course course = test::tour_from("azure-coast");
    int props_on_a_road = 0;
    for (const Road& road : course.roads()) {
        for (const Placement& placement : road.scenery_between(0, road.branch ? road.length - 1 : 0)) {
            const RoadPoint point = road.at(placement.distance);
            const bool on_own = std::abs(placement.offset) < point.half_width + kerb_width;
            const bool on_twin = placement.distance < Branch::shared_length &&
                                 std::abs(placement.offset - point.twin) < point.half_width + kerb_width;
            props_on_a_road += on_own || on_twin ? 1 : 0;
        }
    }
    CHECK(props_on_a_road == 0);
}

TEST_CASE("a fork's boards name both ways") {
    const Course course = test::tour_from("azure-coast");
    const std::vector<Signboard>& boards = course.road(Course::start).signboards;
    REQUIRE(boards.size() == 4);
    for (const Signboard& board : boards) {
        CHECK(board.name == (board.side == Side::left ? "Blossom Bay" : "Ember Canyon"));
    }
}

TEST_CASE("exits that lead nowhere, or in a ring, are refused") {
    const std::string road = "section = [{ length = 400 }]\n";
    CHECK_THROWS_WITH(compile_course(test::track_from(road + "exits = ['eagle-pass', 'atlantis']"),
                                     test::catalogue().tracks()),
                      contains("typed.toml:5: the exit \"atlantis\" is not one of the game's stages"));
    CHECK_THROWS_WITH(compile_course(test::track_from(road + "exits = ['nine-gates', 'eagle-pass']"),
                                     test::catalogue().tracks()),
                      contains("the exit \"nine-gates\" is not"));
    CHECK_THROWS_WITH(test::track_from(road + "exits = ['eagle-pass']"), contains("a list of 2 values"));
    CHECK_THROWS_WITH(test::track_from(test::small_ring + "exits = ['a', 'b']"),
                      contains("a circuit has no end"));
    CHECK_THROWS_WITH(compile_course(test::track_from(road + "exits = ['neon-bay', 'eagle-pass']"),
                                     test::catalogue().tracks()),
                      contains("the left is 3 stages from one and the right 1"));
    CHECK_THROWS_WITH(
        compile_course(test::track_from("section = [{ length = 9 }]\nexits = ['eagle-pass', 'eagle-pass']"),
                       test::catalogue().tracks()),
        contains("the road is 9 m long"));
    const std::array ring{test::track_from(road + "exits = ['typed', 'typed']")};
    CHECK_THROWS_WITH(compile_course(ring[0], ring), contains("does not lead to a goal"));
}

TEST_CASE("the way out of a fork belongs to the stage that it leads to, and turns into its theme") {
    const Course course = test::tour_from("azure-coast");
    const Itinerary itinerary = itinerary_of(course, going(Side::right));
    CHECK(itinerary.stage_of(-1) == 0);
    CHECK(itinerary.stage_of(0) == 0);
    CHECK(itinerary.stages[itinerary.stage_of(1)]->id == "ember-canyon");
    CHECK(itinerary.stage_of(2) == 1);
    CHECK(itinerary.stage_of(99) == 4);
    const Road& way = course.road(course.exit({}, going(Side::right)).to);
    CHECK(way.theme_at(100).id == "coast");
    CHECK(way.theme_at(400).id == "canyon");
    CHECK(way.checkpoints.back().seconds == itinerary.stages[1]->extension);
}
