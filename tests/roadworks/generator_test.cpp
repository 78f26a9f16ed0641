#include "roads.hpp"
#include "sundrift/roadworks/generator.hpp"
#include "support/catch.hpp"

#include <set>

using namespace sundrift;
using namespace sundrift::roadworks;

namespace {

track::TrackFile generated(const CircuitWish& wish) {
    return generate_circuit(wish, test::catalogue().themes());
}

/// Between parts of the road that are over 300 m apart along it.
double least_clearance(const Path& plan) {
    constexpr std::size_t neighbours = 10;
    const Path even = resampled(plan, 30);
    double least = HUGE_VAL;
    for (std::size_t first = 0; first < even.size(); ++first) {
        for (std::size_t ahead = neighbours; ahead <= even.size() / 2; ++ahead) {
            least = std::min(least, map_distance(even.at(first), even.at(first + ahead)));
        }
    }
    return least;
}

double turning_of(const Path& plan) {
    double turning = 0;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        turning += std::abs(plan.turn_at(index));
    }
    return turning;
}

double relief_of(const Path& plan) {
    const auto [low, high] = std::ranges::minmax(plan.points, {}, [](const Vec3& point) { return point.y; });
    return high.y - low.y;
}

} // namespace

TEST_CASE("generated circuits differ, keep clear of themselves and can be raced") {
    std::set<const track::Theme*> themes;
    std::set<long> windings;
    std::set<double> lengths;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        INFO("seed " << seed);
        const track::TrackFile circuit = generated({.seed = seed});
        const Path plan = test::plan_of(circuit);
        CHECK(least_clearance(plan) > 90);
        CHECK(test::is_raceable(circuit));
        themes.insert(circuit.theme);
        windings.insert(test::winding_of(plan));
        lengths.insert(plan.length());
    }
    CHECK(themes.size() >= 6);
    CHECK(windings == std::set<long>{-1, 1});
    CHECK(lengths.size() == 12);
}

TEST_CASE("a seed always gives the same circuit, and a theme changes only its theme") {
    const track::TrackFile circuit = generated({.seed = 7});
    CHECK(circuit.id == "circuit-7");
    CHECK(generated({.seed = 7}).text == circuit.text);
    const track::TrackFile coastal =
        generated({.seed = 7, .theme = test::track_from(test::small_ring).theme});
    CHECK(coastal.theme->id == "coast");
    CHECK((test::plan_of(coastal).points == test::plan_of(circuit).points));
}

TEST_CASE("a generated circuit has the length, twistiness and hills that were asked for") {
    const double length = GENERATE(values({shortest_circuit, 6000.0, longest_circuit}));
    const Path speedway = test::plan_of(generated({.length = length, .twistiness = 0, .hills = 0}));
    const Path mountain = test::plan_of(generated({.length = length, .twistiness = 1, .hills = 1}));
    CHECK(speedway.length() == Approx(length).epsilon(0.02));
    CHECK(mountain.length() == Approx(length).epsilon(0.02));
    const double more = length == shortest_circuit ? 1.25 : 1.5; // a short lap has little room for bends
    CHECK(turning_of(mountain) > more * turning_of(speedway));
    CHECK(relief_of(speedway) == 0);
    CHECK(relief_of(mountain) > 20);
}
