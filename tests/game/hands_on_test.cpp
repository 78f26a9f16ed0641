// From a device to the car: through SDL's own events, and in time.
#include "../app/device_link.hpp"
#include "platform/environment.hpp"
#include "player.hpp"
#include "sundrift/platform/window.hpp"
#include "support/catch.hpp"
#include "support/virtual_pad.hpp"

namespace sundrift::game {
namespace {

using namespace std::chrono_literals;
using input::Key;

constexpr int frames_per_second = 50;
constexpr std::chrono::nanoseconds frame = 20ms;

/// The game in a window on SDL's dummy display, with a virtual pad.
struct Console {
    explicit Console(const std::optional<RaceRequest>& request = std::nullopt) : person(request) {
        person.profile.settings.language = "en";
        play(2);
    }

    void play(int frames = 1) {
        for (; frames > 0; --frames) {
            link.exchange();
            person.game.advance(frame);
        }
    }
    void tap(SDL_GameControllerButton button) {
        pad->press(button);
        play();
        pad->press(button, false);
        play();
    }
    bool racing() const { return person.race().own().standing.status == sim::Status::racing; }
    /// The lock that makes for the middle of the road.
    double lock() const {
        const sim::Car& car = person.car();
        return std::clamp(-car.position.offset * 0.4 +
                              person.race().setup().course.at(car.position).curvature * 200,
                          -1.0, 1.0);
    }

    test::Variable driver{"SDL_VIDEODRIVER", "dummy"};
    test::Variable unfocused_pads{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
    platform::Window window{{.title = "test", .size = {320, 200}}};
    Player person;
    app::DeviceLink link{person.game, person.profile};
    std::optional<test::VirtualPad> pad{std::in_place};
};

} // namespace

TEST_CASE("a virtual pad goes from the title through a race to the results") {
    Console console;
    console.person.profile.settings.race.rivals = 1;
    console.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    console.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN); // a single race
    for (int screen = 0; screen < 4 && console.person.game.latest_race() == nullptr; ++screen) {
        console.tap(SDL_CONTROLLER_BUTTON_A);
    }
    REQUIRE(console.person.game.latest_race() != nullptr);
    while (console.racing() && !console.person.race().overdue()) {
        console.pad->move(SDL_CONTROLLER_AXIS_LEFTX,
                          static_cast<Sint16>(console.lock() * SDL_JOYSTICK_AXIS_MAX));
        console.play();
    }
    CHECK(console.person.race().own().standing.status == sim::Status::finished);
    console.pad->move(SDL_CONTROLLER_AXIS_LEFTX, 0);
    console.play(5 * frames_per_second);
    CHECK(console.person.sees("Race again"));
}

TEST_CASE("sensor events alone steer a lap") {
    RaceRequest request = request_for("nine-gates");
    request.rivals = 0;
    request.laps = 1;
    Console console(request);
    console.person.profile.settings.controls.schemes[input::solo_scheme].motion = true;
    constexpr double wrist_rate = 3; // rad/s
    double roll = 0;
    int frames_off_road = 0;
    while (console.racing() && console.person.time() < 200) {
        const double rate = std::clamp((console.lock() * Tilt::full_lock - roll) * frames_per_second,
                                       -wrist_rate, wrist_rate);
        roll += rate / frames_per_second;
        console.pad->sense(SDL_SENSOR_GYRO, Vec3{0.02, 0, 0.02 - rate});
        console.pad->sense(SDL_SENSOR_ACCEL, Vec3{-std::sin(roll), std::cos(roll), 0} * 9.81);
        console.play();
        frames_off_road += console.person.car().contact.dirt > 0 ? 1 : 0;
    }
    CAPTURE(console.person.time(), frames_off_road);
    CHECK(console.person.race().own().standing.status == sim::Status::finished);
    CHECK(frames_off_road < 0.1 * console.person.time() * frames_per_second);
}

TEST_CASE("a pad rumbles off the road, as strongly as is set, and pulling it out pauses the race") {
    Console console(request_for("azure-coast"));
    console.tap(SDL_CONTROLLER_BUTTON_X);
    console.play(6 * frames_per_second);
    CHECK(console.pad->rumble() == 0);
    console.pad->move(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    while (console.person.car().contact.dirt < 1 && console.racing()) {
        console.play();
    }
    CHECK(console.pad->rumble() > SDL_MAX_UINT16 / 10);
    console.person.profile.settings.controls.schemes[input::solo_scheme].rumble = 0;
    console.play(2);
    CHECK(console.pad->rumble() == 0);

    console.pad.reset();
    console.play();
    const double paused_at = console.person.time();
    console.pad.emplace();
    console.play(frames_per_second);
    CHECK(console.person.time() == paused_at);
    console.tap(SDL_CONTROLLER_BUTTON_START);
    CHECK(console.person.time() > paused_at);
    CHECK(console.person.car().input.steer == 0);
}

TEST_CASE("the same held input gives the same path at 30, 60 and 144 frames a second") {
    const auto hashes_at = [](int hz) {
        Player person(request_for("azure-coast"));
        std::vector<std::uint64_t> hashes;
        person.wait(5s, hz);
        for (const Key key : {Key::right, Key::left, Key::down, Key::left, Key::up, Key::right}) {
            person.hold(key);
            person.wait(500ms, hz);
            person.hold(key, false);
            person.game.handle(input::PadAxisMoved{{}, input::PadAxis::stick_x, key == Key::down ? 0.4 : 0});
            hashes.push_back(sim::state_hash(person.race().state()));
        }
        return hashes;
    };
    CHECK(hashes_at(30) == hashes_at(60));
    CHECK(hashes_at(144) == hashes_at(60));
}

TEST_CASE("a key steers on the next tick, and the car has moved in the next frame at 60 a second") {
    Player idle(request_for("azure-coast"));
    Player pressing(request_for("azure-coast"));
    idle.wait(6s);
    pressing.wait(6s);
    pressing.hold(Key::right);
    pressing.game.advance(8334us);
    CHECK(pressing.car().input.steer > 0);
    pressing.game.advance(8333us);
    idle.game.advance(16667us);
    CHECK(pressing.car().position.offset > idle.car().position.offset);

    const Image turned = pressing.picture();
    const Image straight = idle.picture();
    int changed = 0; // about the car, and away from the HUD's gauge
    for (int y = small.height * 2 / 3; y < small.height; ++y) {
        for (int x = small.width * 2 / 5; x < small.width * 3 / 5; ++x) {
            changed += turned.at(x, y) != straight.at(x, y) ? 1 : 0;
        }
    }
    CHECK(changed > 0);
}

TEST_CASE("two keys at a time are enough to drive, drift and boost") {
    RaceRequest request = request_for("nine-gates");
    request.rivals = 0;
    Player person(request);
    while (!person.car().boost.lit && person.time() < 200) {
        const sim::Car& car = person.car();
        const double bend = person.race().setup().course.at(car.position).curvature;
        const Key steering = bend * 1500 > car.position.offset ? Key::right : Key::left;
        person.hold(steering);
        if (car.boost.ready || (!car.drift.into && bend * car.input.steering() > 0.002)) {
            person.tap(car.boost.ready ? Key::up : Key::down);
        }
        person.game.advance(50ms);
        person.hold(steering, false);
    }
    person.wait(500ms);
    CHECK(person.car().boost.lit); // only drifts can have charged it, and it burns on with no key held
}

} // namespace sundrift::game
