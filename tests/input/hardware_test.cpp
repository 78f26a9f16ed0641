// Motion sensors, wheels and pedals, and several pads at once.
#include "handling.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/input/listener.hpp"
#include "sundrift/input/rebinding.hpp"
#include "support/catch.hpp"

#include <glm/gtc/quaternion.hpp>

namespace sundrift::input {
namespace {

constexpr PadId wheel{20};
constexpr PadId pedals{21};

/// What the accelerometer of a pad at rest reads, rolled to the right after being tipped towards the player.
Vec3 gravity_at(double roll_degrees, double tip_degrees) {
    const Vec3 rolled = glm::angleAxis(from_degrees(roll_degrees), Vec3{0, 0, 1}) * Vec3{0, 9.81, 0};
    return glm::angleAxis(from_degrees(tip_degrees), Vec3{1, 0, 0}) * rolled;
}

Vec3 noise(Random& random, double size) {
    const double x = random.between(-size, size);
    const double y = random.between(-size, size);
    return {x, y, random.between(-size, size)};
}

/// What a listener makes of an axis that goes through these values, a tenth of a second apart.
std::optional<Source> calibrated(const std::string& model, int axis, std::initializer_list<double> values) {
    Listener listener;
    for (const double value : values) {
        listener.hear({pedals, RawAxis{model, axis}, value});
        for (int tick = 0; tick < ticks_per_second / 10; ++tick) {
            listener.step();
        }
    }
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        listener.step();
    }
    return listener.found();
}

Controls with_wheel_and_pedals(double rest, double full) {
    Controls controls = controls_with([&](Scheme& scheme) {
        scheme.bindings[Control::left].push_back(
            calibrated("Wheel", 0, {-0.01, -0.15, -0.3, -0.1, 0}).value());
        scheme.bindings[Control::right].push_back(calibrated("Wheel", 0, {0.01, 0.15, 0.3, 0.1, 0}).value());
        scheme.bindings[Control::brake].push_back(
            calibrated("Pedals", 1, {rest * 0.98 + full * 0.02, (rest + full) / 2 + 0.1, full, rest})
                .value());
    });
    send(controls,
         {PadAdded{wheel, {"Wheel", PadFamily::raw}}, PadAdded{pedals, {"Pedals", PadFamily::raw}}});
    return controls;
}

/// A wheel, and an accelerator that plugs in by itself and rests at 1.
ControlSettings with_accelerator() {
    ControlSettings settings;
    rebind(settings, solo_scheme, Control::left, RawAxis{"Wheel", 0, 0, -0.3});
    rebind(settings, solo_scheme, Control::right, RawAxis{"Wheel", 0, 0, 0.3});
    rebind(settings, solo_scheme, Control::throttle, RawAxis{"Pedals", 0, 1, -1});
    return settings;
}

Event raw_added(PadId pad, std::string model) {
    return PadAdded{pad, {std::move(model), PadFamily::raw}};
}

SeatInputs settle_all(Controls& controls, std::initializer_list<Event> events) {
    settle(controls, events);
    return controls.step();
}

} // namespace

TEST_CASE("ten minutes of biased, noisy readings neither steer a level pad nor fade a held tilt") {
    const double roll = GENERATE(0.0, 20.0);
    const Vec3 bias{0.03, -0.02, 0.035}; // rad/s: about two degrees a second
    Random random(7);
    MotionTilt motion;
    double worst = 0;
    for (int tick = 0; tick < 600 * ticks_per_second; ++tick) {
        motion.sense_acceleration(gravity_at(roll, 25) + noise(random, 0.3));
        motion.sense_turning(bias + noise(random, 0.05));
        motion.step();
        if (tick > 3 * ticks_per_second) { // by when the bias has been learnt
            worst = std::max(worst, std::abs(motion.roll().steering() - roll / 30));
        }
    }
    CAPTURE(worst);
    CHECK(worst < 0.02);
}

TEST_CASE(
    "the gyroscope follows a quick turn at once, at any game speed, and a sideways shake does not steer") {
    const double seconds = GENERATE(1, 2) * tick_seconds;
    MotionTilt motion;
    const auto sense = [&](const Vec3& acceleration, double degrees_a_second) {
        motion.sense_acceleration(acceleration);
        motion.sense_turning({0, 0, -from_degrees(degrees_a_second)});
        motion.step(seconds);
    };
    sense(gravity_at(0, 0), 0);
    for (int tick = 0; tick < 120; ++tick) {
        sense(gravity_at(0, 0) + Vec3{3 * std::sin(tick * seconds * 40), 0, 0}, 0);
        CHECK(std::abs(to_degrees(motion.roll().angle)) < 2.5); // the accelerometer alone says 17
    }
    const double before = to_degrees(motion.roll().angle);
    for (int tick = 1; tick <= 12; ++tick) {
        sense(gravity_at(2.0 * tick, 0), 2 / seconds);
    }
    CHECK(to_degrees(motion.roll().angle) - before == Approx(24).margin(1.5));
}

TEST_CASE("tilt is measured from the pose at recentring, however the pad is held") {
    const double tip = GENERATE(0.0, 45.0, 90.0, 130.0, -40.0);
    const bool inverted = GENERATE(false, true);
    Controls controls = controls_with([inverted](Scheme& scheme) {
        scheme.motion = true;
        scheme.motion_range = 40;
        scheme.motion_inverted = inverted;
    });
    settle(controls, {PadAccelerated{first_pad, gravity_at(10, tip)}});
    CHECK(settle(controls, {down(PadButton::left_stick)}).steer == 0);
    CHECK(settle(controls, {PadAccelerated{first_pad, gravity_at(30, tip)}}).steering() ==
          Approx(inverted ? -0.5 : 0.5).margin(0.01));
    CHECK(settle(controls, {FocusLost{}, PadAccelerated{first_pad, gravity_at(-40, tip)}}).steering() ==
          (inverted ? 1 : -1));
}

TEST_CASE("motion steers only once it is on, and only a pad with sensors asks for that") {
    Controls controls;
    send(controls, {down(PadButton::back), up(PadButton::back)});
    CHECK(actions_in(controls).empty());
    CHECK(settle(controls, {rolled_right(20)}).steer == 0);
    controls.handle(down(PadButton::back));
    CHECK(actions_in(controls) == Actions{Action::toggle_motion});
}

TEST_CASE("a pedal is calibrated by moving it, wherever it rests and whichever way it goes") {
    const auto [rest, full] =
        GENERATE(table<double, double>({{-1, 1}, {1, -1}, {0, 1}, {0, -1}, {0.8, -0.6}}));
    Controls controls = with_wheel_and_pedals(rest, full);
    CHECK(settle(controls, {RawAxisMoved{pedals, 1, 0}}).brake == 0); // as it may report until it is touched
    CHECK(settle(controls, {RawAxisMoved{pedals, 1, rest}}).brake == 0);
    CHECK(settle(controls, {RawAxisMoved{pedals, 1, (rest + full) / 2}}).braking() ==
          Approx(0.5).margin(0.05));
    CHECK(settle(controls, {RawAxisMoved{pedals, 1, full}}).braking() == 1);
}

TEST_CASE("an axis that only trembles, or has not come back, is not bound") {
    CHECK_FALSE(calibrated("Wheel", 0, {1, 0.98, 1, 0.97, 1}));
    CHECK_FALSE(calibrated("Wheel", 0, {0.01, 0.3, 0.6}));
}

TEST_CASE("a wheel and separate pedals drive one car, and only the wheel moves a menu") {
    Controls controls = with_wheel_and_pedals(1, -1);
    CHECK(settle(controls, {RawAxisMoved{pedals, 0, -1}, RawAxisMoved{pedals, 1, -1},
                            RawAxisMoved{wheel, 1, 1}}) == CarInput::from(0, 0, 1));
    CHECK(actions_in(controls).empty());
    CHECK(settle(controls, {RawAxisMoved{wheel, 0, -0.3}}) == CarInput::from(-1, 0, 1));
    CHECK(actions_in(controls) == Actions{Action::left});

    controls.seat({{1}, {2, wheel}});
    CHECK(settle_all(controls, {RawAxisMoved{wheel, 0, 0.3}, RawAxisMoved{pedals, 1, -1}}) ==
          SeatInputs{CarInput{}, CarInput::from(1, 0, 1)});
}

TEST_CASE("an unknown joystick steers once one of its buttons is pressed, so pedals never do") {
    Controls controls;
    send(controls,
         {PadAdded{wheel, {"Wheel", PadFamily::raw}}, PadAdded{pedals, {"Pedals", PadFamily::raw}}});
    CHECK(settle(controls, {RawAxisMoved{pedals, 0, -1}, RawButtonChanged{wheel, 0, true},
                            RawButtonChanged{wheel, 0, false}})
              .steer == 0);
    CHECK(actions_in(controls) == Actions{Action::confirm});
    CHECK(settle(controls, {RawAxisMoved{wheel, 0, 0.7}, RawAxisMoved{pedals, 0, -0.99}}).steering() == 1);
}

TEST_CASE("unknown joysticks of two models each drive and pause, though a wheel has been set up") {
    Controls controls;
    controls.configure(with_accelerator());
    send(controls, {raw_added(first_pad, "Alpha"), raw_added(second_pad, "Beta")});
    controls.seat({{1, first_pad}, {2, second_pad}});
    CHECK(settle_all(controls, {RawButtonChanged{first_pad, 1, true}, RawButtonChanged{second_pad, 1, true},
                                RawAxisMoved{first_pad, 0, -1}, RawAxisMoved{second_pad, 0, 1}}) ==
          SeatInputs{CarInput::from(-1, 0, 1), CarInput::from(1, 0, 1)});
    actions_in(controls);
    controls.handle(RawButtonChanged{second_pad, 9, true});
    CHECK(controls.take_commands() == std::vector<Command>{{Action::pause, 1}});

    controls.seat_players(1);
    CHECK(settle(controls, {raw_added(wheel, "Wheel"), RawAxisMoved{second_pad, 0, -1}}).steering() == -1);
}

TEST_CASE("a wheel with no spring runs straight at its middle, wherever it was let go") {
    const double let_go = GENERATE(0.05, -0.09);
    ControlSettings settings;
    rebind(settings, solo_scheme, Control::left,
           calibrated("Wheel", 0, {-0.01, -0.15, -0.3, -0.15, let_go}).value());
    rebind(settings, solo_scheme, Control::right,
           calibrated("Wheel", 0, {let_go, 0.15, 0.3, 0.15, 0.02}).value());
    Controls controls;
    controls.configure(settings);
    CHECK(
        settle(controls, {raw_added(wheel, "Wheel"), RawAxisMoved{wheel, 0, 0.3}, RawAxisMoved{wheel, 0, 0}})
            .steer == 0);
    for (const double turn : {-0.05, 0.05}) {
        CHECK(settle(controls, {RawAxisMoved{wheel, 0, turn}}).steering() == Approx(turn / 0.3).margin(0.02));
    }
}

TEST_CASE("an accelerator makes the throttle manual for whoever drives with it, and for nobody else") {
    Controls controls;
    controls.configure(with_accelerator());
    controls.set_driving(true);
    CHECK(settle(controls).throttle() == 1);
    CHECK(settle(controls, {raw_added(wheel, "Wheel"), raw_added(pedals, "Pedals")}).throttle() == 0);
    CHECK(settle(controls, {down(Key::c)}).throttle() == 0);
    CHECK(settle(controls, {down(Key::left), up(Key::left)}).throttle() == 1);
    CHECK(settle(controls, {RawAxisMoved{pedals, 0, -0.08}}).throttle() == Approx(0.5).margin(0.01));

    controls.seat({{1}, {2, wheel}});
    CHECK(controls.step() == SeatInputs{CarInput{}, CarInput::from(0, 1)});
}

TEST_CASE("two wheels with the same pedals have a set each, and keep it when the other is plugged in again") {
    constexpr PadId other_wheel{22};
    constexpr PadId other_pedals{23};
    constexpr PadId plugged_in_again{24};
    Controls controls;
    controls.configure(with_accelerator());
    send(controls, {raw_added(wheel, "Wheel"), raw_added(pedals, "Pedals"), raw_added(other_wheel, "Wheel"),
                    raw_added(other_pedals, "Pedals")});
    controls.seat({{1, wheel}, {2, other_wheel}});
    CHECK(settle_all(controls, {RawAxisMoved{other_pedals, 0, -1}}) ==
          SeatInputs{CarInput::from(0, 1), CarInput{}});
    send(controls, {PadRemoved{pedals}, raw_added(plugged_in_again, "Pedals")});
    CHECK(settle_all(controls, {RawAxisMoved{other_pedals, 0, 1}, RawAxisMoved{plugged_in_again, 0, -1}}) ==
          SeatInputs{CarInput{}, CarInput::from(0, 1)});
}

TEST_CASE("a pad left lying on its side stops steering once a key has, until it is used again") {
    Controls controls = controls_with([](Scheme& scheme) { scheme.motion = true; });
    controls.set_driving(true);
    settle(controls, {rolled_right(80)});
    CHECK(controls.cockpit(0).lean().raw.angle == Approx(Tilt::full_lock));
    CHECK(settle(controls, {down(Key::left)}).steering() == -1);
    CHECK(settle(controls, {up(Key::left)}).steer == 0);
    CHECK(settle(controls, {down(PadButton::y)}).steering() == 1);
}

TEST_CASE("two pads of one kind keep their own cars, and one that drops out gets its seat back") {
    constexpr PadId plugged_in_again{30};
    const PadInfo twin{"Twin"};
    Controls controls;
    send(controls, {PadAdded{first_pad, twin}, PadAdded{second_pad, twin}});
    controls.seat({{1, first_pad}, {2, second_pad}});
    CHECK(settle_all(controls, {stick(-1), stick(1, second_pad)}) ==
          SeatInputs{CarInput::from(-1), CarInput::from(1)});
    actions_in(controls);

    controls.handle(PadRemoved{first_pad});
    CHECK(controls.take_commands() == std::vector<Command>{{Action::interrupted, 0}});
    CHECK(controls.step() == SeatInputs{CarInput{}, CarInput::from(1)});
    CHECK(controls.seating().waiting() == 0);

    if (GENERATE(true, false)) {
        controls.handle(PadAdded{plugged_in_again, twin});
    } else {
        send(controls, {PadAdded{plugged_in_again, {"Spare"}}, down(PadButton::y, plugged_in_again)});
    }
    CHECK(settle_all(controls, {stick(-1, plugged_in_again)}) ==
          SeatInputs{CarInput::from(-1), CarInput::from(1)});
    CHECK_FALSE(controls.seating().waiting());
}

TEST_CASE("four can share a keyboard") {
    Controls controls;
    controls.seat_players(4);
    CHECK(settle_all(controls, {down(Key::a), down(Key::right), down(Key::l), down(Key::down),
                                down(std::get<Key>(*source_named("num_4")))}) ==
          SeatInputs{CarInput::from(-1), CarInput::from(1, 0, 1), CarInput::from(1), CarInput::from(-1)});
}

} // namespace sundrift::input
