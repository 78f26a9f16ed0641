#include "handling.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/input/rebinding.hpp"
#include "support/catch.hpp"

#include <array>
#include <cmath>

namespace sundrift::input {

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
    const Event press = GENERATE(down(Key::down), down(Key::s), down(Key::space), down(PadButton::x),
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
    controls.set_driving(true);
    send(controls, {down(Key::left), down(Key::right)});
    actions_in(controls);
    CHECK(settle(controls, {KeyChanged{.key = Key::left, .down = true, .repeat = true}}).steering() == 1);
    CHECK(actions_in(controls).empty());
}

TEST_CASE("over all of a stick's values the steering rises without a jump, from lock to lock") {
    const double dead_zone = GENERATE(0.0, 0.12, 0.4);
    const Feel feel = GENERATE(Feel{}, Feel{0.5, 1}, Feel{2, 0}, Feel{2, 1});
    ControlSettings settings;
    settings.schemes[solo_scheme].feel = feel;
    settings.dead_zones["Worn"] = dead_zone;
    Controls controls;
    controls.configure(settings);
    send(controls, {PadAdded{first_pad, {"Worn"}}, PadAdded{second_pad, {"New"}}});
    CarInput previous = CarInput::from(-1);
    bool smooth = true;
    for (int raw = -32768; raw <= 32767; ++raw) {
        controls.handle(stick(std::max(-1.0, raw / 32767.0)));
        const CarInput input = controls.step()[0];
        smooth = smooth && input.steer >= previous.steer && input.steer <= previous.steer + 1;
        previous = input;
    }
    CHECK(smooth);
    CHECK(previous.steering() == 1);
    CHECK(settle(controls, {stick(dead_zone)}).steer == 0);
    CHECK(settle(controls, {stick(0.11, second_pad)}).steer == 0);
    CHECK(settle(controls, {stick(0.7, second_pad)}).steer > 0);
}

TEST_CASE("a worn pad's dead zone is its own, and any other steers from a light touch") {
    ControlSettings settings;
    settings.dead_zones["Worn"] = 0.4;
    Controls controls;
    controls.configure(settings);
    send(controls, {PadAdded{first_pad, {"Worn"}}, PadAdded{second_pad, {"New"}}});
    CHECK(settle(controls, {stick(0.39)}).steer == 0);
    CHECK(settle(controls, {stick(0.5)}).steer > 0);
    CHECK(settle(controls, {stick(0), stick(0.2, second_pad)}).steer > 0);
}

TEST_CASE("a key, a stick, the mouse and a rolled pad have one feel") {
    const Feel feel{.sensitivity = 1.5, .curve = 0.5, .smoothing = 0.1};
    const auto felt = [&feel](Scheme& scheme) {
        scheme.feel = feel;
        scheme.mouse = scheme.motion = true;
    };
    const Event half = GENERATE(stick(0.56), rolled_right(15), Event{PointerMoved{0.6545, 0}});
    Controls controls = controls_with(felt);
    controls.handle(half);
    CHECK(controls.step()[0].steering() < 0.1);
    CHECK(settle(controls).steering() == Approx(shaped(0.5, feel)).margin(0.01));
    CHECK(settle(controls, {down(Key::left)}).steering() == -1);
}

TEST_CASE("the usual feel leaves a key's tilt exactly as the computer drivers have it") {
    Controls controls;
    KeyTilt reference;
    controls.handle(down(Key::right));
    for (int tick = 0; tick < 30; ++tick) {
        CHECK(controls.step()[0] == CarInput::from(reference.step(KeyDirection::right).steering()));
    }
}

TEST_CASE("a manual throttle takes over the key that it shares with the boost") {
    Controls controls = controls_with([](Scheme& scheme) { scheme.manual_throttle = true; });
    CHECK(settle(controls).throttle() == 0);
    CHECK(settle(controls, {down(Key::up)}) == CarInput{});
    CHECK(settle(controls, {down(Key::e)}).boost);
    CHECK(settle(controls, {up(Key::up), PadAxisMoved{first_pad, PadAxis::right_trigger, 0.54}}).throttle() ==
          Approx(0.5).margin(0.01));
}

TEST_CASE("a held direction repeats in a menu, and not in a race") {
    Controls controls;
    settle(controls, {down(Key::down)});
    CHECK(actions_in(controls) == Actions(7, Action::down));
    controls.set_driving(true);
    settle(controls);
    CHECK(actions_in(controls).empty());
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

TEST_CASE("a key that is taken from another control is given in exchange for the old one") {
    ControlSettings settings;
    CHECK(rebind(settings, solo_scheme, Control::view, Key::r) ==
          Conflict{solo_scheme, Control::restart, Key::c});
    CHECK(rebind(settings, 2, Control::left, Key::a) == Conflict{1, Control::left, Key::left});
    CHECK_FALSE(rebind(settings, solo_scheme, Control::left, Key::j));
    Controls controls;
    controls.configure(settings);
    CHECK(settle(controls, {down(Key::r), down(Key::c), down(Key::j)}).steering() == -1);
    CHECK(actions_in(controls) == Actions{Action::change_view, Action::restart});
    CHECK(settle(controls, {up(Key::j), down(Key::left)}).steering() == 0);
    CHECK(actions_in(controls).at(0) == Action::left); // menus keep their keys
    CHECK(settle(controls, {stick(-1)}).steering() == -1);
    CHECK(settings.schemes[solo_scheme].bindings.control_of(Key::a) == Control::left); // its second key
}

TEST_CASE("a control that would be left with nothing gets any kind of source in exchange, or keeps its own") {
    constexpr HalfAxis trigger{PadAxis::right_trigger};
    ControlSettings settings;
    CHECK(rebind(settings, solo_scheme, Control::throttle, PadButton::a) ==
          Conflict{solo_scheme, Control::boost, trigger});
    CHECK_FALSE(rebind(settings, solo_scheme, Control::boost, Key::up)); // it has that already
    CHECK(rebind(settings, 1, Control::next_song, PadButton::start) ==
          Conflict{1, Control::pause, HalfAxis{PadAxis::right_stick_x}});
    CHECK(rebind(settings, 1, Control::boost, Key::a) == Conflict{1, Control::left, Key::e});
    CHECK_FALSE(rebind(settings, 2, Control::throttle, Key::right_ctrl)); // the boost still has Up

    const ControlSettings before = settings;
    CHECK(rebind(settings, 3, Control::recentre, Key::k) == Conflict{3, Control::brake, std::nullopt, true});
    CHECK(settings == before);
}

TEST_CASE("no rebinding or reset leaves any player unable to steer, brake, boost, accelerate or pause") {
    const std::array<Source, 14> sources{Key::a,
                                         Key::s,
                                         Key::w,
                                         Key::e,
                                         Key::up,
                                         Key::left,
                                         Key::right_ctrl,
                                         MouseButton::left,
                                         PadButton::a,
                                         PadButton::x,
                                         PadButton::start,
                                         PadButton::left,
                                         HalfAxis{PadAxis::right_trigger},
                                         HalfAxis{PadAxis::stick_x, -1}};
    const auto can_drive = [](const Scheme& scheme) {
        const auto works = [&scheme](Control control) {
            return scheme.bindings.works(control, Device::keyboard) &&
                   scheme.bindings.works(control, Device::pad);
        };
        return std::ranges::all_of(std::array{Control::left, Control::right, Control::brake, Control::boost,
                                              Control::throttle},
                                   works) &&
               scheme.bindings.works(Control::pause, Device::pad);
    };
    Random random(GENERATE(range(0U, 10U)));
    ControlSettings settings;
    for (int change = 0; change < 200; ++change) {
        const SchemeId changed = random.below(scheme_count);
        const Control control = all_controls[random.below(all_controls.size())];
        const Source& source = sources[random.below(sources.size())];
        if (random.chance(0.1)) {
            reset_bindings(settings, changed, device_of(source));
        } else {
            rebind(settings, changed, control, source);
        }
        CAPTURE(change, changed, name_of(control), name_of(source));
        REQUIRE(std::ranges::all_of(settings.schemes, can_drive));
    }
}

TEST_CASE("no rebinding leaves a key working two players' cars, and resetting undoes them all") {
    constexpr std::array keys{Key::a, Key::d, Key::w, Key::up, Key::left,
                              Key::j, Key::l, Key::e, Key::x,  Key::c};
    Random random(GENERATE(range(0U, 10U)));
    ControlSettings settings;
    for (int change = 0; change < 60; ++change) {
        const SchemeId changed = random.below(scheme_count);
        const Control control = all_controls[random.below(all_controls.size())];
        if (random.chance(0.1)) {
            reset_bindings(settings, changed, Device::keyboard);
        }
        rebind(settings, changed, control, keys[random.below(keys.size())]);
    }
    for (const Key key : keys) {
        CHECK(
            std::count_if(settings.schemes.begin() + 1, settings.schemes.end(), [key](const Scheme& scheme) {
                return scheme.bindings.control_of(key).has_value();
            }) <= 1);
    }
    for (SchemeId id = 0; id < scheme_count; ++id) {
        reset_bindings(settings, id, Device::keyboard);
    }
    CHECK(settings == ControlSettings{});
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
