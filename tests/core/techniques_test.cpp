#include "sundrift/core/car_input.hpp"
#include "sundrift/core/filters.hpp"
#include "sundrift/core/geometry_blend.hpp"
#include "sundrift/core/guidance.hpp"
#include "sundrift/core/keyframes.hpp"
#include "sundrift/core/map.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/spline.hpp"
#include "sundrift/core/tilt.hpp"
#include "sundrift/core/trig.hpp"
#include "support/catch.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <array>
#include <cmath>

using namespace sundrift;

namespace {

double overshoot(double damping) {
    SecondOrderFilter filter;
    double peak = 0;
    for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
        peak = std::max(peak, filter.step(1, SecondOrderTuning::spring(1, damping)));
    }
    return peak - 1;
}

double seconds_until_lock(KeyTilt& keys, KeyDirection direction) {
    int ticks = 1;
    while (keys.step(direction).steering() != static_cast<double>(direction) && ticks < ticks_per_second) {
        ++ticks;
    }
    return ticks * tick_seconds;
}

} // namespace

TEST_CASE("the game's trigonometry agrees with the C library's") {
    Random random(1);
    double worst = 0;
    for (int round = 0; round < 20'000; ++round) {
        const double x = random.between(-20, 20);
        const double y = random.between(-20, 20);
        worst = std::max({worst, std::abs(trig::sin(x) - std::sin(x)), std::abs(trig::cos(x) - std::cos(x)),
                          std::abs(trig::atan2(y, x) - std::atan2(y, x))});
    }
    CHECK(worst < 1e-14);
    CHECK(trig::atan2(0, 0) == 0);
    CHECK(trig::atan2(0, -1) == pi);
}

TEST_CASE("a frame takes points in and out again, and x is to the right") {
    const Frame facing_east{{10, 0, 0}, pi / 2};
    CHECK(glm::distance(facing_east.to_local({15, 1, -2}), Vec3{2, 1, 5}) < 1e-12);
    Random random(2);
    for (int round = 0; round < 100; ++round) {
        const Frame frame{{random.between(-99, 99), random.unit(), random.between(-99, 99)},
                          random.between(-7, 7)};
        const Vec3 point{random.between(-99, 99), random.unit(), random.between(-99, 99)};
        CHECK(glm::distance(frame.to_outer(frame.to_local(point)), point) < 1e-10);
        CHECK(glm::distance(frame.inverse().to_outer(point), frame.to_local(point)) < 1e-10);
    }
}

TEST_CASE("a map has east and north, and no height") {
    CHECK(on_map({1, 2, 3}) == Vec2{1, 3});
    CHECK(map_distance({1, 0, 1}, {4, 900, 5}) == 5);
}

TEST_CASE("random numbers are pinned to their seed and stay in range") {
    CHECK(scramble(0x9e3779b97f4a7c15U) == 0xe220a8397b1dcdafU); // SplitMix64's first output from seed 0
    CHECK(Random(7).bits() != Random(7, 1).bits());
    Random random(3);
    std::array<int, 5> counts{};
    for (int round = 0; round < 5000; ++round) {
        ++counts.at(random.below(counts.size()));
    }
    for (const int count : counts) {
        CHECK(count == Approx(1000).margin(100));
    }
}

TEST_CASE("a first-order filter covers 63% of a step in its time constant and never overshoots") {
    FirstOrderFilter filter;
    CHECK(FirstOrderFilter{}.step(1, 0.3, 0.1) == Approx(0.25));
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        filter.step(1, 1);
    }
    CHECK(filter.value == Approx(0.632).margin(0.003));
    CHECK(filter.step(1, 0.001, 1000) <= 1);
}

TEST_CASE("a second-order filter gives its known step response") {
    SecondOrderFilter filter;
    std::vector<double> response(60);
    for (double& sample : response) {
        sample = filter.step(1, {0.1, 2});
    }
    CHECK(response[0] == Approx(0.01));
    CHECK(response[1] == Approx(0.0298));
    CHECK(response[2] == Approx(0.059104));
    const auto peak = std::max_element(response.begin(), response.end());
    CHECK(*peak == Approx(1.85518));
    CHECK(peak - response.begin() + 1 == 31);
}

TEST_CASE("damping sets a spring's overshoot") {
    CHECK(overshoot(0.3) == Approx(0.38).margin(0.005));
    CHECK(overshoot(0.7) == Approx(0.048).margin(0.001));
    CHECK(overshoot(1.0) <= 1e-12);
}

TEST_CASE("every spring that is accepted settles, and the rest are refused") {
    Random random(4);
    for (int round = 0; round < 50; ++round) {
        const double hz = random.between(0.5, 5.7);
        const SecondOrderTuning tuning = SecondOrderTuning::spring(hz, random.between(0.1, 2));
        SecondOrderFilter filter;
        for (int tick = 0; tick < 5000; ++tick) {
            filter.step(1, tuning);
        }
        CHECK(filter.value == Approx(1).margin(1e-3));
    }
    CHECK_THROWS(SecondOrderTuning::spring(1, 0));
    CHECK_THROWS(SecondOrderTuning::spring(1, 2.1));
    CHECK_THROWS(SecondOrderTuning::spring(6, 1));
    CHECK_THROWS(SecondOrderTuning::spring(std::nan(""), 1));
}

TEST_CASE("keyframes expand by Lerp") {
    const std::vector<Keyframe> keyframes{{0, 0, 10}, {100, 4, 30}, {110, -4, 30}};

    SECTION("an open path has each keyframe once and overshoots none") {
        const KeyframePath path(keyframes, 4, std::nullopt);
        REQUIRE(path.samples().size() == 9);
        CHECK(path.samples()[1].offset == 1);
        CHECK(path.samples()[4].offset == 4);
        CHECK(path.samples()[8].offset == -4);
        CHECK(path.at(-50).speed == 10);
        CHECK(path.at(500).offset == -4);
    }
    SECTION("a path is walked by distance, however unevenly it is sampled") {
        const KeyframePath path(keyframes, 4, std::nullopt);
        CHECK(path.at(60).speed == Approx(22));
        CHECK(path.at(105).offset == Approx(0).margin(1e-12));
    }
    SECTION("a loop leads back to its first keyframe") {
        const KeyframePath path(keyframes, 4, 150);
        CHECK(path.at(130).offset == Approx(-2));
        CHECK(path.at(-20).offset == Approx(-2));
        CHECK(path.at(360).speed == Approx(22));
    }
    SECTION("keyframes out of order are refused") {
        CHECK_THROWS(KeyframePath({{10}, {5}}, 4, std::nullopt));
        CHECK_THROWS(KeyframePath({}, 4, std::nullopt));
    }
}

TEST_CASE("a centripetal spline joins its points smoothly and does not loop in a short span") {
    const std::array<Vec3, 5> points{{{-100, 0, -100}, {0, 0, 0}, {5, 0, 0}, {105, 0, -100}, {300, 0, 0}}};
    const auto first = [&](double t) { return catmull_rom(points[0], points[1], points[2], points[3], t); };
    const auto second = [&](double t) { return catmull_rom(points[1], points[2], points[3], points[4], t); };
    CHECK(glm::distance(first(0), points[1]) < 1e-9);
    CHECK(glm::distance(first(1), points[2]) < 1e-9);
    CHECK(heading_of(first(1) - first(1 - 1e-6)) ==
          Approx(heading_of(second(1e-6) - second(0))).margin(1e-4));
    for (int step = 0; step < 20; ++step) {
        CHECK(first((step + 1) / 20.0).x > first(step / 20.0).x);
    }
}

TEST_CASE("the three guidance laws turn towards a target in their own ways") {
    const Frame vehicle{{0, 0, 0}, pi / 2};
    const Vec3 ahead_and_right{30, 0, -30};
    const Vec3 behind{-10, 0, -1};

    SECTION("direct faces it at once, even behind") {
        CHECK(direct_turn(vehicle, ahead_and_right) == Approx(pi / 4));
        CHECK(direct_turn(vehicle, behind) > 3);
    }
    SECTION("slerp waits, then turns part of the arc, and more as it nears") {
        const SlerpLaw law{.delay = 0.5, .far_rate = 1, .near_rate = 5, .reach = 100};
        CHECK(slerp_turn(vehicle, ahead_and_right, law, 0.4, 0.1) == 0);
        CHECK(slerp_turn(vehicle, ahead_and_right * 10.0, law, 1, 0.1) == Approx(pi / 40));
        CHECK(slerp_turn(vehicle, ahead_and_right, law, 1, 0.1) > 3 * pi / 40);
        CHECK(slerp_turn(vehicle, ahead_and_right, law, 1, 10) == Approx(pi / 4));
    }
    SECTION("relative turns in proportion up to a limit, and loses a target behind") {
        CHECK(pursuit_curvature({30, 0, 30}) == Approx(1.0 / 30));
        CHECK(relative_turn_rate(vehicle, ahead_and_right, 15, 9).value() == Approx(0.5));
        CHECK(relative_turn_rate(vehicle, {30, 0, 30}, 15, 0.2).value() == Approx(-0.2));
        CHECK_FALSE(relative_turn_rate(vehicle, behind, 15, 9));
    }
}

TEST_CASE("geometry blending creases with weights of 0 and 1, and curves with a ramp") {
    const std::array bones{glm::mat4{1}, glm::rotate(glm::mat4{1}, -0.3F, {0, 0, 1})};
    const auto bend_at = [&](int step, auto weight) {
        const auto x = [&](int at) {
            const float height = static_cast<float>(at) / 10;
            return blend_vertex({0, height, 0}, bones, std::array{weight(height)}).x;
        };
        return x(step - 1) - 2 * x(step) + x(step + 1);
    };
    const auto jointed = [](float height) { return height < 0.55F ? 1.0F : 0.0F; };
    const auto ramped = [](float height) { return 1 - height; };
    CHECK(bend_at(2, jointed) == 0);
    CHECK(bend_at(5, jointed) > 0.1F);
    CHECK(bend_at(8, jointed) == Approx(0).margin(1e-6));
    for (int step = 1; step < 10; ++step) {
        CHECK(bend_at(step, ramped) == Approx(0.02 * std::sin(0.3)).margin(1e-5));
    }
}

TEST_CASE("the last blend weight is one minus the rest") {
    const auto moved = [](float x) { return glm::translate(glm::mat4{1}, {x, 0, 0}); };
    const std::array bones{moved(1), moved(10), moved(100), moved(1000)};
    CHECK(blend_vertex({}, bones, std::array{0.1F, 0.2F, 0.3F}).x == Approx(432.1));
    CHECK_THROWS(blend_vertex({}, bones, std::array{1.0F}));
}

TEST_CASE("keys reach full lock in under a fifth of a second, and come back sooner") {
    KeyTilt keys;
    const double leaning = seconds_until_lock(keys, KeyDirection::right);
    CHECK(leaning == Approx(0.175).margin(0.025));
    CHECK(seconds_until_lock(keys, KeyDirection::left) < 1.25 * leaning); // twice as far
    for (int tick = 0; tick < ticks_per_second / 3; ++tick) {
        keys.step(KeyDirection::none);
    }
    CHECK(CarInput::from(keys.tilt().steering()).steer == 0);
}

TEST_CASE("a stick tilts without a jump from its dead zone to both locks") {
    double last = -1;
    for (int step = -1000; step <= 1000; ++step) {
        const double steering = tilt_from_stick(step / 1000.0, 0.15).steering();
        REQUIRE(steering - last == Approx(0.001).margin(0.00101));
        last = steering;
    }
    CHECK(last == 1);
    CHECK(tilt_from_stick(0.14, 0.15).angle == 0);
}

TEST_CASE("gravity gives a pad's roll however far it is tipped towards the player") {
    const double roll = from_degrees(20);
    for (const double tip : {0.0, 0.6, 1.4}) {
        const Vec3 gravity{-std::sin(roll), std::cos(roll) * std::cos(tip), std::cos(roll) * std::sin(tip)};
        CHECK(tilt_from_gravity(gravity * 9.81).angle == Approx(roll));
    }
}
