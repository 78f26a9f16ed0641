#include "driven_race.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

using namespace sundrift;

namespace {

constexpr double twisty_turning = 150; // degrees a kilometre

/// In degrees a kilometre, left and right alike.
double turning_of(const track::Road& road) {
    double angle = 0;
    for (std::size_t joint = 0; joint < road.segment_count(); ++joint) {
        angle += std::abs(road.joints[joint].point.curvature) * road.segment_length();
    }
    return to_degrees(angle) / (road.length / 1000);
}

/// The circuit with a line of its own, which has the computed line's speeds but keeps to the centre.
track::Course held_to_the_centre(track::TrackFile circuit) {
    const ai::DrivingLine computed(track::compile_course(circuit), test::handling());
    for (Keyframe keyframe : computed.path(track::Course::start).keyframes()) {
        keyframe.offset = 0;
        circuit.driving_line.push_back({keyframe});
    }
    return track::compile_course(circuit);
}

struct Run {
    double flying_lap = 0; ///< s
    int offroad_ticks = 0;
    double reversals = 0; ///< of the steering, a second
};

Run expert_alone_on(track::Course course) {
    sim::RaceSetup setup = test::setup_on(std::move(course));
    setup.laps = 2;
    test::DrivenRace race(setup, ai::DriverKind::expert);
    double lap_began = 0;
    int reversals = 0;
    int last_steer = 0;
    race.race([&] {
        lap_began = race.car().position.leg < 1 ? race.state.time() : lap_began;
        if (const int steer = +race.inputs[0].steer; steer != 0) {
            reversals += steer * std::exchange(last_steer, steer) < 0 ? 1 : 0;
        }
    });
    REQUIRE(race.standing().status == sim::Status::finished);
    return {race.standing().ended_at - lap_began, race.standing().offroad_ticks,
            reversals / race.standing().ended_at};
}

} // namespace

TEST_CASE("the driving line beats the centre line on every circuit, and by 2% on the twisty ones") {
    int twisty = 0;
    for (const track::TrackFile& circuit : test::catalogue().tracks()) {
        if (!circuit.closed()) {
            continue;
        }
        const double turning = turning_of(track::compile_road(circuit));
        const Run free = expert_alone_on(track::compile_course(circuit));
        const double gain = 1 - free.flying_lap / expert_alone_on(held_to_the_centre(circuit)).flying_lap;
        INFO(fmt::format("{}: {:.1f} s, {:.0f} deg/km, {:.2f}%, {:.2f} reversals a second", circuit.id,
                         free.flying_lap, turning, 100 * gain, free.reversals));
        CHECK(free.reversals < 2);
        CHECK(free.offroad_ticks == 0);
        CHECK((free.flying_lap > 45 && free.flying_lap < 100));
        CHECK(gain > (turning >= twisty_turning ? 0.02 : 0));
        twisty += turning >= twisty_turning ? 1 : 0;
    }
    CHECK(twisty >= 5);
}
