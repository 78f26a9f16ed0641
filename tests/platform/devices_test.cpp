#include "environment.hpp"
#include "sundrift/input/controls.hpp"
#include "sundrift/platform/devices.hpp"
#include "sundrift/platform/window.hpp"
#include "support/catch.hpp"

#include <SDL.h>

#include <algorithm>

namespace sundrift::platform {
namespace {

using input::Action;
using Actions = std::vector<Action>;

Actions actions_in(input::Controls& controls) {
    Actions actions;
    for (const input::Command command : controls.take_commands()) {
        actions.push_back(command.action);
    }
    return actions;
}

/// A window on SDL's dummy display, wired to controls as in the game.
struct Desk {
    /// The input half a second after whatever is pending.
    CarInput settle() {
        for (const input::Event& event : devices.poll()) {
            controls.handle(event);
        }
        for (int tick = 0; tick < ticks_per_second / 2; ++tick) {
            controls.step();
        }
        return controls.step()[0];
    }

    test::Variable driver{"SDL_VIDEODRIVER", "dummy"};
    test::Variable unfocused_pads{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
    Window window{{.title = "test", .size = {320, 200}}};
    Devices devices;
    input::Controls controls;
};

class VirtualPad {
public:
    VirtualPad()
        : index_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0)),
          joystick_(SDL_JoystickOpen(index_)) {
        move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    }
    ~VirtualPad() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(index_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    SDL_JoystickID id() const { return SDL_JoystickInstanceID(joystick_); }
    void move(SDL_GameControllerAxis axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, value);
    }
    void press(SDL_GameControllerButton button) { SDL_JoystickSetVirtualButton(joystick_, button, 1); }

private:
    int index_;
    SDL_Joystick* joystick_;
};

void push_key(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers = KMOD_NONE) {
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {place, symbol, modifiers}}};
    SDL_PushEvent(&event);
}

void push_acceleration(SDL_JoystickID pad, float x, float y) {
    SDL_Event event{
        .csensor = {
            .type = SDL_CONTROLLERSENSORUPDATE, .which = pad, .sensor = SDL_SENSOR_ACCEL, .data = {x, y, 0}}};
    SDL_PushEvent(&event);
}

} // namespace

TEST_CASE_METHOD(Desk, "keys steer by their place, whatever the layout prints on them") {
    constexpr SDL_Keycode cyrillic_ef = 0x444;
    push_key(SDL_SCANCODE_A, GENERATE_COPY(as<SDL_Keycode>{}, SDLK_a, SDLK_q, cyrillic_ef));
    CHECK(settle().steering() == -1);
}

TEST_CASE_METHOD(Desk, "every named key is the key of that name") {
    using enum input::Key;
    std::string labels;
    for (const input::Key key :
         {a, d, p, r, s, w, enter, escape, space, f3, f11, right, left, down, up, keypad_enter}) {
        labels += key_label(key) + ",";
    }
    CHECK(labels == "A,D,P,R,S,W,Enter,Escape,Space,F3,F11,Right,Left,Down,Up,Keypad Enter,");
}

TEST_CASE("keys have labels before any window opens") {
    CHECK(key_label(input::Key::w) == "W");
}

TEST_CASE_METHOD(Desk, "switching windows lets go of the keys, and closing the window quits") {
    push_key(SDL_SCANCODE_RIGHT, SDLK_RIGHT);
    push_key(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT);
    REQUIRE(settle().steering() == 1);

    SDL_Event focus{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&focus);
    SDL_PushEvent(&quit);
    CHECK(settle() == CarInput{});
    CHECK(actions_in(controls) ==
          Actions{Action::right, Action::toggle_fullscreen, Action::interrupted, Action::quit});
}

TEST_CASE_METHOD(Desk, "a pad drives when plugged in, interrupts when pulled out, and drives again") {
    for (int connection = 0; connection < 2; ++connection) {
        {
            VirtualPad pad;
            CHECK(settle() == CarInput{});
            pad.move(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
            pad.move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX);
            pad.press(SDL_CONTROLLER_BUTTON_START);
            CHECK(settle() == CarInput::from(-1, 0, 1));
            CHECK(actions_in(controls) == Actions{Action::left, Action::pause});
        }
        CHECK(settle() == CarInput{});
        CHECK(actions_in(controls).back() == Action::interrupted);
    }
}

TEST_CASE_METHOD(Desk, "a pad's accelerometer reaches the steering") {
    VirtualPad pad;
    push_acceleration(pad.id(), 0, 9.8F);
    settle();
    pad.press(SDL_CONTROLLER_BUTTON_BACK);
    settle();
    push_acceleration(pad.id(), -7, 7);
    CHECK(settle().steering() == 1);
}

} // namespace sundrift::platform
