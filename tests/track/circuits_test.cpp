#include "sundrift/core/toml_value.hpp"
#include "sundrift/core/units.hpp"
#include "support/catch.hpp"
#include "support/tracks.hpp"

#include <algorithm>
#include <cmath>
#include <set>

using namespace sundrift;
using namespace sundrift::track;

namespace {

/// A stadium of 2.6 km, whose points are 100 m apart.
std::string stadium() {
    std::string points = "points = [";
    for (const double side : {1.0, -1.0}) {
        const auto add = [&](double x, double z) {
            points += "[" + std::to_string(side * x) + ", 0, " + std::to_string(side * z) + "],";
        };
        for (int step = 0; step < 7; ++step) {
            add(-350 + 100 * step, 190);
        }
        for (int step = 0; step < 6; ++step) {
            add(350 + 190 * std::sin(pi * step / 6), 190 * std::cos(pi * step / 6));
        }
    }
    return points + "]\n";
}

/// How much the curvature goes up and down over a lap.
double twitch_of(const Road& road) {
    double sum = 0;
    for (std::size_t joint = 1; joint < road.joints.size(); ++joint) {
        sum += std::abs(road.joints[joint].point.curvature - road.joints[joint - 1].point.curvature);
    }
    return sum;
}

/// The least distance on the map between two places that are far apart along the lap.
double closest_approach(const Road& road) {
    constexpr std::size_t stride = 8;
    constexpr std::size_t apart = 150; // joints
    double closest = road.length;
    for (std::size_t one = 0; one < road.segment_count(); one += stride) {
        const std::size_t end = std::min(road.segment_count(), one + road.segment_count() - apart);
        for (std::size_t other = one + apart; other < end; other += stride) {
            const Vec3 between = road.joints[one].point.centre - road.joints[other].point.centre;
            closest = std::min(closest, std::hypot(between.x, between.z));
        }
    }
    return closest;
}

} // namespace

TEST_CASE("easing takes the twitch out of a circuit's bends, and keeps it near its points") {
    const Road plain = compile_road(test::track_from(stadium()));
    const TrackFile track = test::track_from("easing = 100\n" + stadium());
    const Road eased = compile_road(track);
    const double least_twitch = 4.0 / 190; // into and out of two bends
    CHECK(twitch_of(plain) > 3 * least_twitch);
    CHECK(twitch_of(eased) < 1.2 * least_twitch);
    CHECK(eased.at(eased.length).centre == eased.at(0).centre);
    for (const Checkpoint& gate : eased.checkpoints) {
        CHECK(std::ranges::any_of(track.points, [&](const CircuitPoint& point) {
            return glm::distance(point.position, gate.position) < 6;
        }));
    }
}

TEST_CASE("stretches set a circuit's districts and widths, and the lap ends as wide as it began") {
    const Road road = compile_road(test::track_from(stadium() + R"(lanes = 4
        stretch = [{ distance = 300, district = "harbour" }, { distance = 800, lanes = 2 },
                   { distance = 1500, district = "pinewood", width = 20 }])"));
    CHECK(road.district_at(200).nearest().name == "beach");
    CHECK(road.district_at(1400).nearest().name == "harbour");
    CHECK(road.district_at(1600).nearest().name == "pinewood");
    CHECK(road.at(700).half_width == 8);
    CHECK(road.at(1000).half_width == 4);
    CHECK(road.lanes_at(1700) == 5);
    CHECK(road.joints.back().point.half_width == 8);
    CHECK(road.joints.back().lanes == 4);
}

TEST_CASE("a circuit's stretches may not put its start line in a tunnel") {
    const auto with = [](const std::string& stretches) {
        return test::track_from_file_text("format = 1\nname = 'Test'\ntheme = 'city'\n" + stadium() +
                                          "stretch = [" + stretches + "]");
    };
    const std::string then_open = ", district = 'underpass' }, { distance = 600, district = 'market' }";
    CHECK_NOTHROW(with("{ distance = 300" + then_open));
    CHECK_THROWS_WITH(with("{ distance = 0" + then_open), test::contains("start line would be inside it"));
    CHECK_THROWS_WITH(with("{ distance = 300, district = 'underpass' }"),
                      test::contains("start line would be inside it"));
}

TEST_CASE("the cups hold twelve circuits in twelve themes, none of which comes near itself") {
    std::set<const Theme*> themes;
    const TomlValue cups = TomlValue::read(test::assets_folder() / "cups.toml");
    for (const TomlValue& cup : cups.at("cup").list()) {
        for (const TomlValue& id : cup.at("circuits").list(4)) {
            INFO(id.text());
            const TrackFile* track = test::catalogue().find(id.text());
            REQUIRE((track != nullptr && track->closed()));
            themes.insert(track->theme);
            CHECK(closest_approach(compile_road(*track)) > 150);
        }
    }
    CHECK(themes.size() == 12);
}
