#include "sundrift/core/random.hpp"
#include "sundrift/input/controls.hpp"
#include "support/catch.hpp"

#include <array>
#include <cmath>

namespace sundrift::input {
namespace {

using Actions = std::vector<Action>;

Actions actions_in(input::Controls& controls) {
    Actions actions;
    for (const input::Command command : controls.take_commands()) {
        actions.push_back(command.action);
    }
    return actions;
}

constexpr PadId first_pad{3};
constexpr PadId second_pad{8};

Event down(Key key) {
    return KeyChanged{.key = key, .down = true};
}

Event up(Key key) {
    return KeyChanged{.key = key, .down = false};
}

Event down(PadButton button, PadId pad = first_pad) {
    return PadButtonChanged{pad, button, true};
}

Event up(PadButton button) {
    return PadButtonChanged{first_pad, button, false};
}

Event stick(double position, PadId pad = first_pad) {
    return PadAxisMoved{pad, PadAxis::stick_x, position};
}

Event rolled_right(double degrees) {
    const double angle = from_degrees(degrees);
    return PadAccelerated{first_pad, Vec3(-std::sin(angle), std::cos(angle), 0) * 9.81};
}

void send(Controls& controls, std::initializer_list<Event> events) {
    for (const Event& event : events) {
        controls.handle(event);
    }
}

/// The input a second after the events.
CarInput settle(Controls& controls, std::initializer_list<Event> events = {}) {
    send(controls, events);
    for (int tick = 1; tick < ticks_per_second; ++tick) {
        controls.step();
    }
    return controls.step()[0];
}

Actions actions_of(std::initializer_list<Event> events) {
    Controls controls;
    send(controls, events);
    return actions_in(controls);
}

} // namespace

TEST_CASE("arrows, WASD and the d-pad steer alike, by leaning in") {
    const auto [press, direction] = GENERATE(table<Event, int>({{down(Key::left), -1},
                                                                {down(Key::a), -1},
                                                                {down(PadButton::left), -1},
                                                                {down(Key::right), 1},
                                                                {down(Key::d), 1},
                                                                {down(PadButton::right), 1}}));
    Controls controls;
    controls.handle(press);
    const double first_tick = controls.step()[0].steering() * direction;
    CHECK(first_tick > 0);
    CHECK(first_tick < 0.2);
    CHECK(settle(controls) == CarInput::from(direction));
    CHECK(controls.tilt(0).angle == Approx(direction * Tilt::full_lock));
}

TEST_CASE("each brake control brakes without steering") {
    const Event press =
        GENERATE(down(Key::down), down(Key::s), down(Key::space), down(PadButton::b), down(PadButton::x),
                 Event{PadAxisMoved{first_pad, PadAxis::left_trigger, 1}});
    Controls controls;
    CHECK(settle(controls, {press}) == CarInput::from(0, 0, 1));
}

TEST_CASE("the boost counts while it is held, and the gear lever once for each press") {
    const auto [boost, shift] = GENERATE(table<Event, Event>(
        {{down(Key::up), down(Key::left_shift)}, {down(PadButton::a), down(PadButton::right_shoulder)}}));
    Controls controls;
    send(controls, {boost, shift});
    CHECK(controls.step()[0] == CarInput{.boost = true, .shift = true});
    CHECK(controls.step()[0] == CarInput{.boost = true});
}

TEST_CASE("a trigger brakes by degrees, and not at all when barely touched") {
    Controls controls;
    CHECK(settle(controls, {PadAxisMoved{first_pad, PadAxis::left_trigger, 0.04}}).brake == 0);
    CHECK(settle(controls, {PadAxisMoved{first_pad, PadAxis::left_trigger, 0.5}}).braking() ==
          Approx(0.5).margin(0.06));
}

TEST_CASE("of two held directions the later wins, and the earlier comes back") {
    Controls controls;
    CHECK(settle(controls, {down(Key::left), down(Key::right)}).steering() == 1);
    CHECK(settle(controls, {up(Key::right)}).steering() == -1);
    CHECK(settle(controls, {up(Key::left)}).steering() == 0);
}

TEST_CASE("letting go of one of two keys for a direction keeps steering") {
    Controls controls;
    CHECK(settle(controls, {down(Key::left), down(Key::a), up(Key::left)}).steering() == -1);
}

TEST_CASE("a tap shorter than a tick counts for one tick") {
    Controls controls;
    send(controls, {down(Key::space), up(Key::space), down(Key::right), up(Key::right)});
    const CarInput tapped = controls.step()[0];
    const CarInput after = controls.step()[0];
    CHECK(tapped.braking() == 1);
    CHECK(tapped.steer > 0);
    CHECK(after.braking() == 0);
    CHECK(after.steer < tapped.steer);
}

TEST_CASE("key repeats neither act nor take the steering back") {
    Controls controls;
    send(controls, {down(Key::left), down(Key::right)});
    actions_in(controls);
    CHECK(settle(controls, {KeyChanged{.key = Key::left, .down = true, .repeat = true}}).steering() == 1);
    CHECK(actions_in(controls).empty());
}

TEST_CASE("the stick steers at once, smoothly, from lock to lock") {
    Controls controls;
    int previous = -CarInput::full_steer;
    bool smooth = true;
    for (int raw = -1000; raw <= 1000; ++raw) {
        controls.handle(stick(raw / 1000.0));
        const int steer = static_cast<int>(std::lround(controls.step()[0].steering() * CarInput::full_steer));
        smooth = smooth && steer >= previous && steer <= previous + 1;
        previous = steer;
    }
    CHECK(smooth);
    CHECK(previous == CarInput::full_steer);
    CHECK(settle(controls, {stick(0.1)}).steer == 0);
}

TEST_CASE("keys and buttons raise their actions once, in order") {
    CHECK(actions_of({down(Key::enter), down(Key::space), down(PadButton::a), up(Key::enter)}) ==
          Actions(3, Action::confirm));
    CHECK(actions_of({down(Key::escape), down(PadButton::b), down(Key::p), down(PadButton::start)}) ==
          Actions{Action::escape, Action::back, Action::pause, Action::pause});
    CHECK(actions_of({down(Key::w), down(PadButton::down), down(Key::r), down(Key::f3), QuitRequested{}}) ==
          Actions{Action::up, Action::down, Action::restart, Action::toggle_overlay, Action::quit});
    CHECK(actions_of({down(Key::f11), KeyChanged{.key = Key::enter, .down = true, .alt = true}}) ==
          Actions(2, Action::toggle_fullscreen));
}

TEST_CASE("a stick moves a menu once for each flick, however it trembles") {
    CHECK(actions_of({stick(0.4), stick(0.7), stick(0.55), stick(0.9), stick(0.1), stick(0.8), stick(-1)}) ==
          Actions{Action::right, Action::right, Action::left});
    CHECK(actions_of({PadAxisMoved{first_pad, PadAxis::stick_y, -1}}) == Actions{Action::up});
}

TEST_CASE("losing focus interrupts, and nothing stays held") {
    Controls controls;
    settle(controls,
           {down(Key::left), down(Key::space), stick(1), PadAxisMoved{first_pad, PadAxis::left_trigger, 1}});
    actions_in(controls);
    controls.handle(FocusLost{});
    CHECK(actions_in(controls) == Actions{Action::interrupted});
    CHECK(controls.step()[0] == CarInput{});
}

TEST_CASE("a control held through a pause still counts, and one let go during it does not") {
    Controls controls;
    settle(controls, {down(Key::space), down(Key::left)});
    send(controls, {down(Key::p), up(Key::p), up(Key::space), down(Key::p), up(Key::p)});
    CHECK(controls.step()[0] == CarInput::from(-1));
}

TEST_CASE("only unplugging the pad in use interrupts") {
    Controls controls;
    settle(controls,
           {PadAdded{first_pad}, down(PadButton::x, second_pad), stick(1), stick(0.05, second_pad)});
    actions_in(controls);

    CHECK(settle(controls, {PadRemoved{second_pad}}) == CarInput::from(1));
    CHECK(actions_in(controls).empty());

    controls.handle(PadRemoved{first_pad});
    CHECK(controls.step()[0] == CarInput{});
    CHECK(actions_in(controls) == Actions{Action::interrupted});
    CHECK(settle(controls, {PadAdded{PadId{9}}, stick(-1, PadId{9})}).steering() == -1);
}

TEST_CASE("prompts follow the device last used on purpose") {
    Controls controls;
    send(controls, {PadAdded{first_pad}, stick(0.1), rolled_right(20)});
    CHECK(controls.last_device() == Device::keyboard);
    controls.handle(down(PadButton::a));
    CHECK(controls.last_device() == Device::pad);
    controls.handle(down(Key::left));
    CHECK(controls.last_device() == Device::keyboard);
}

TEST_CASE("rolling a pad steers once switched on, from the pose at that moment") {
    Controls controls;
    CHECK(settle(controls, {rolled_right(10)}).steer == 0);
    CHECK(settle(controls, {down(PadButton::back), up(PadButton::back)}).steer == 0);
    CHECK(controls.motion_steering(0));

    controls.handle(rolled_right(25));
    CHECK(controls.step()[0].steering() < 0.1);
    CHECK(settle(controls).steering() == Approx(0.5).margin(0.01));
    CHECK(settle(controls, {FocusLost{}, rolled_right(-5)}).steering() == Approx(-0.5).margin(0.01));
    CHECK(settle(controls, {down(PadButton::back)}).steer == 0);
}

TEST_CASE("a pad with no sensor cannot be switched to motion steering") {
    Controls controls;
    controls.handle(down(PadButton::back));
    CHECK_FALSE(controls.motion_steering(0));
}

TEST_CASE("after any storm of events, letting go of everything leaves no input") {
    constexpr std::array keys{Key::left, Key::right, Key::a, Key::d, Key::down, Key::space, Key{200}};
    Random random(GENERATE(range(0U, 20U)));
    Controls controls;
    for (int i = 0; i < 400; ++i) {
        const PadId pad = random.chance(0.5) ? first_pad : second_pad;
        const std::array<Event, 6> choices{
            KeyChanged{keys[random.below(keys.size())], random.chance(0.6), random.chance(0.2)},
            KeyChanged{keys[random.below(keys.size())], random.chance(0.6)},
            PadButtonChanged{pad, static_cast<PadButton>(random.below(10)), random.chance(0.6)},
            PadAxisMoved{pad, static_cast<PadAxis>(random.below(3)), random.between(-1, 1)},
            PadAdded{pad},
            PadRemoved{pad}};
        controls.handle(choices[random.below(choices.size())]);
        if (random.chance(0.3)) {
            controls.step();
        }
    }
    send(controls, {down(Key::p), PadRemoved{first_pad}, PadRemoved{second_pad}});
    for (const Key key : keys) {
        controls.handle(up(key));
    }
    CHECK(settle(controls) == CarInput{});
}

} // namespace sundrift::input
