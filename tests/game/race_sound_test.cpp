#include "race_sound.hpp"
#include "support/catch.hpp"
#include "support/races.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::game {
namespace {

using audio::Cue;
using sim::EventKind;
using Listeners = std::vector<std::size_t>;

/// Twenty cars on a straight road, each 12 m ahead of the last and on alternate sides, the first on the left.
struct Field {
    Field() {
        for (std::size_t index = 0; index < rig.state.entrants.size(); ++index) {
            rig.place(index, 500 + 12 * static_cast<double>(index), index % 2 == 0 ? -2 : 2, 60);
        }
    }

    static const sim::RaceSetup& setup() {
        static const sim::RaceSetup made = test::setup_on(test::course_from(test::long_straight), 20);
        return made;
    }
    audio::Soundscape sound(const Listeners& listeners) const {
        audio::Soundscape heard;
        listen_to({setup(), rig.state, listeners}, 1, heard);
        return heard;
    }
    std::vector<audio::CueEvent> cues(const Listeners& listeners, const sim::Events& events) const {
        std::vector<audio::CueEvent> heard;
        add_cues({setup(), rig.state, listeners}, events, heard);
        return heard;
    }
    Cue only_cue(const sim::Events& events) const {
        const std::vector<audio::CueEvent> heard = cues({0}, events);
        REQUIRE(heard.size() == 1);
        return heard[0].cue;
    }

    test::Rig rig{setup()};
};

/// What is heard every 20 m along a stage.
std::vector<audio::Soundscape> sounds_along(const std::string& stage) {
    const sim::RaceSetup setup = test::setup_on(test::course_named(stage));
    test::Rig rig(setup);
    const Listeners listeners{0};
    std::vector<audio::Soundscape> sounds;
    for (int distance = 0; distance < setup.start_road().length; distance += 20) {
        rig.place(0, distance, 0, 60);
        listen_to({setup, rig.state, listeners}, 1, sounds.emplace_back());
    }
    return sounds;
}

} // namespace

TEST_CASE("of nineteen rivals the nearest are heard, each where it is") {
    const audio::Soundscape sound = Field().sound({10});
    REQUIRE(sound.passing.size() == audio::max_passing_cars);
    for (const audio::PassingCar& car : sound.passing) {
        CHECK(car.ahead == Approx(12 * (static_cast<double>(car.id) - 10)));
        CHECK(car.right == Approx(car.id % 2 == 0 ? 0 : 4));
        CHECK(std::abs(car.ahead) == Approx(30).margin(19));
    }
}

TEST_CASE("listeners share the power of one, take the sides in turn, and are not also heard passing") {
    const Listeners listeners =
        GENERATE(Listeners{3}, Listeners{0, 1}, Listeners{0, 1, 19}, Listeners{0, 1, 2, 3});
    const audio::Soundscape sound = Field().sound(listeners);
    REQUIRE(sound.cars.size() == listeners.size());
    double power = 0;
    for (std::size_t place = 0; place < listeners.size(); ++place) {
        const audio::CarSound& car = sound.cars[place];
        power += car.volume * car.volume;
        CHECK((listeners.size() == 1 ? car.pan == 0 : place % 2 == 0 ? car.pan < 0 : car.pan > 0));
        CHECK(std::ranges::count(sound.passing, listeners[place], &audio::PassingCar::id) == 0);
    }
    CHECK(power == Approx(1));
}

TEST_CASE("on a split screen the start is heard once, and a listener's own cue on their side") {
    const Field field;
    const auto start = field.cues({0, 1}, {{EventKind::green_light, 0}, {EventKind::green_light, 1}});
    REQUIRE(start.size() == 1);
    CHECK(start[0].pan == 0);
    const auto own =
        field.cues({0, 1}, {{EventKind::checkpoint, 0}, {EventKind::lap, 1}, {EventKind::lap, 2}});
    REQUIRE(own.size() == 2);
    CHECK(own[0].pan < 0);
    CHECK(own[1].pan > 0);
}

TEST_CASE("an accident is one sound, chosen by how bad it is") {
    const Field field;
    const sim::Event hit{EventKind::hit_scenery, 0, 30, 1};
    CHECK(field.only_cue({hit}) == Cue::bump);
    CHECK(field.only_cue({{EventKind::hit_barrier, 0, 5}}) == Cue::rail);
    CHECK(field.only_cue({hit, {EventKind::spin}}) == Cue::crash);
    CHECK(field.only_cue({hit, {EventKind::tumble}}) == Cue::tumble);
    CHECK(field.only_cue({{EventKind::checkpoint}, {EventKind::lap}}) == Cue::lap);
}

TEST_CASE("a rival's accident is overheard nearby, and not from far off") {
    const Field field;
    const auto near = field.cues({0}, {{EventKind::tumble, 1}});
    REQUIRE(near.size() == 1);
    CHECK(near[0].strength < 0.6);
    CHECK(near[0].pan > 0);
    CHECK(field.cues({0}, {{EventKind::tumble, 19}}).empty());
}

TEST_CASE("each event of a pursuit has its cue, and a distant blast is fainter") {
    const Field field;
    CHECK(field.only_cue({{EventKind::pickup}}) == Cue::pickup);
    CHECK(field.only_cue({{EventKind::rocket_fired}}) == Cue::rocket_fired);
    CHECK(field.only_cue({{EventKind::rocket_hit}}) == Cue::rocket_hit);
    CHECK(field.only_cue({{EventKind::quarry_hurt}}) == Cue::quarry_hurt);
    const auto blasts = field.cues({0}, {{EventKind::rocket_hit, 0, 10}, {EventKind::rocket_hit, 0, 200}});
    CHECK(blasts.at(1).strength < blasts.at(0).strength / 2);
}

TEST_CASE("the jungle is heard in the rain, and the pass's tunnel echoes") {
    const std::vector<audio::Soundscape> jungle = sounds_along("thunder-falls");
    CHECK(jungle.front().weather.rain > 0.5);
    CHECK(jungle.front().cars[0].wet == 1);
    const std::vector<audio::Soundscape> pass = sounds_along("eagle-pass");
    CHECK(pass.front().cars[0].tunnel == 0);
    CHECK(pass.front().weather.rain == 0);
    CHECK(
        std::ranges::any_of(pass, [](const audio::Soundscape& sound) { return sound.cars[0].tunnel == 1; }));
}

TEST_CASE("a car chosen in the garage revs, and then leaves the music alone") {
    audio::Soundscape sound;
    rev_in_garage("muscle", 1, sound);
    rev_in_garage("muscle", 4, sound);
    CHECK(sound.cars.at(0).revs > 0.8);
    CHECK(sound.cars.at(0).volume == 1);
    CHECK(sound.cars.at(1).volume == 0);
}

} // namespace sundrift::game
