#include "environment.hpp"
#include "sundrift/input/controls.hpp"
#include "sundrift/platform/frame_limiter.hpp"
#include "sundrift/platform/window.hpp"
#include "support/catch.hpp"

#include <SDL.h>

#include <algorithm>

namespace sundrift::platform {
namespace {

using input::Action;
using Actions = std::vector<Action>;
using namespace std::chrono_literals;

/// A window on SDL's dummy display, wired to controls as in the game.
struct Desk {
    /// The input half a second after whatever is pending.
    CarInput settle() {
        for (const input::Event& event : window.poll_events()) {
            controls.handle(event);
        }
        for (int tick = 0; tick < ticks_per_second / 2; ++tick) {
            controls.step();
        }
        return controls.step();
    }

    test::Variable driver{"SDL_VIDEODRIVER", "dummy"};
    test::Variable unfocused_pads{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
    Window window{{.title = "test", .size = {320, 200}}};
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

SDL_Window* only_window() {
    for (Uint32 id = 1; id < 1000; ++id) {
        if (SDL_Window* window = SDL_GetWindowFromID(id)) {
            return window;
        }
    }
    return nullptr;
}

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

void paint(const PixelView& view, std::uint32_t colour) {
    for (int y = 0; y < view.size.height; ++y) {
        std::fill_n(view.row(y), view.size.width, colour);
    }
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
    CHECK(controls.take_actions() ==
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
            CHECK(controls.take_actions() == Actions{Action::left, Action::pause});
        }
        CHECK(settle() == CarInput{});
        CHECK(controls.take_actions().back() == Action::interrupted);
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

TEST_CASE_METHOD(Desk, "the frame follows the window to any size, and what is painted is what is shown") {
    for (const PixelSize size : {PixelSize{320, 200}, {1, 1}, {333, 77}, {2561, 3}}) {
        SDL_SetWindowSize(only_window(), size.width, size.height);
        window.poll_events();
        const PixelView view = window.frame();
        REQUIRE(view.size == size);
        paint(view, 0xff123456);
        window.present();

        const SDL_Surface* shown = SDL_GetWindowSurface(only_window());
        const std::ptrdiff_t last = (size.height - 1) * (shown->pitch / 4) + size.width - 1;
        CHECK(static_cast<const std::uint32_t*>(shown->pixels)[last] == 0xff123456);
    }
}

TEST_CASE_METHOD(Desk, "fullscreen fills the display, hides the cursor and can be undone") {
    SDL_DisplayMode desktop{};
    SDL_GetDesktopDisplayMode(0, &desktop);
    window.toggle_fullscreen();
    window.poll_events();
    CHECK(window.frame().size == PixelSize{desktop.w, desktop.h});
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_DISABLE);

    window.toggle_fullscreen();
    CHECK((SDL_GetWindowFlags(only_window()) & SDL_WINDOW_FULLSCREEN) == 0);
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE);
}

TEST_CASE_METHOD(Desk, "a window knows its refresh rate and whether it can be seen") {
    CHECK(window.refresh_hz() == 60);
    CHECK(window.visible());
    SDL_HideWindow(only_window());
    CHECK_FALSE(window.visible());
}

TEST_CASE("a video driver that cannot start is a clear error") {
    const test::Variable driver("SDL_VIDEODRIVER", "no-such-driver");
    CHECK_THROWS_WITH(Window({}), test::contains("cannot open a window: no display"));
}

TEST_CASE("frames fall due on a grid, however long each takes") {
    FrameLimiter limiter;
    const FrameLimiter::Clock::time_point start{100s};
    auto due = limiter.schedule(start, 50);
    for (int frame = 1; frame < 1000; ++frame) {
        const auto work = frame % 10 == 0 ? 27ms : 3ms; // now and then, longer than a frame
        due = limiter.schedule(due + work, 50);
    }
    CHECK(due - start == 20s);
}

TEST_CASE("a stall is not made up for by a burst of frames") {
    FrameLimiter limiter;
    const FrameLimiter::Clock::time_point start{100s};
    limiter.schedule(start, 50);
    CHECK(limiter.schedule(start + 30s, 50) == start + 30s);
    CHECK(limiter.schedule(start + 30s + 1ms, 50) == start + 30s + 20ms);
}

} // namespace sundrift::platform
