#include "../../src/platform/event_translation.hpp"
#include "environment.hpp"
#include "sundrift/input/controls.hpp"
#include "sundrift/platform/devices.hpp"
#include "sundrift/platform/window.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/virtual_pad.hpp"

#include <algorithm>

namespace sundrift::platform {
namespace {

using input::Action;
using test::VirtualPad;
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
    Desk() { controls.set_driving(true); }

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

void push_key(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers = KMOD_NONE) {
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {place, symbol, modifiers}}};
    SDL_PushEvent(&event);
}

} // namespace

TEST_CASE_METHOD(Desk, "keys steer by their place, whatever the layout prints on them") {
    constexpr SDL_Keycode cyrillic_ef = 0x444;
    push_key(SDL_SCANCODE_A, GENERATE_COPY(as<SDL_Keycode>{}, SDLK_a, SDLK_q, cyrillic_ef));
    CHECK(settle().steering() == -1);
}

TEST_CASE_METHOD(Desk, "a key is labelled by what it types, and has the name of its place") {
    CHECK(key_label(input::Key::w) == "W");
    CHECK(key_label(input::Key::space).empty());
    for (const auto& [name, code] : {std::pair{"z", SDL_SCANCODE_Z},
                                     {"0", SDL_SCANCODE_0},
                                     {"slash", SDL_SCANCODE_SLASH},
                                     {"f11", SDL_SCANCODE_F11},
                                     {"up", SDL_SCANCODE_UP},
                                     {"num_0", SDL_SCANCODE_KP_0},
                                     {"less_than", SDL_SCANCODE_NONUSBACKSLASH},
                                     {"right_ctrl", SDL_SCANCODE_RCTRL}}) {
        CHECK(input::name_of(static_cast<input::Key>(code)) == name);
    }
}

TEST_CASE("the system's languages come from its locale") {
    const test::Variable all("LC_ALL", std::nullopt);
    const test::Variable messages("LC_MESSAGES", "it_CH.UTF-8");
    const test::Variable lang("LANG", "es_MX.UTF-8");
    const std::vector<std::string> languages = preferred_languages();
    REQUIRE(languages.size() >= 2);
    CHECK(languages[0] == "it");
    CHECK(languages[1] == "es");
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

// sdl2-compat cannot carry a pushed drop through its queue.
TEST_CASE("a dropped file arrives with its name") {
    const SDL_Event drop{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("/roads/caf\xc3\xa9 run.gpx")}};
    const std::optional<input::Event> event = translate(drop);
    CHECK((event && std::get<input::FileDropped>(*event).file == u8"/roads/café run.gpx"));
}

TEST_CASE_METHOD(Desk, "a key arrives with its modifiers") {
    push_key(SDL_SCANCODE_Y, SDLK_z, KMOD_RCTRL);
    const auto events = devices.poll();
    REQUIRE_FALSE(events.empty());
    const auto& key = std::get<input::KeyChanged>(events.back());
    CHECK((key.ctrl && !key.shift && key.typed == 'Z'));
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

TEST_CASE_METHOD(Desk, "a wheel is heard as a raw joystick, and its hat as a d-pad") {
    VirtualPad wheel(SDL_JOYSTICK_TYPE_WHEEL);
    settle();
    REQUIRE(controls.seating().info(input::PadId{wheel.id()})->family == input::PadFamily::raw);
    wheel.press(0);
    wheel.point_hat(SDL_HAT_DOWN);
    settle();
    CHECK(std::ranges::count(actions_in(controls), Action::down) > 0);
    wheel.move(0, SDL_JOYSTICK_AXIS_MAX);
    CHECK(settle() == CarInput{.steer = CarInput::full_steer, .boost = true});
}

TEST_CASE_METHOD(Desk, "a pad rumbles, and a wheel is left alone") {
    const SDL_JoystickType type = GENERATE(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_JOYSTICK_TYPE_WHEEL);
    const VirtualPad device(type);
    settle();
    devices.rumble(std::array{input::PadRumble{input::PadId{device.id()}, {1, 1}}});
    CHECK((device.rumble() > 0) == (type == SDL_JOYSTICK_TYPE_GAMECONTROLLER));
}

TEST_CASE_METHOD(Desk, "a file of mappings makes a pad of an unknown joystick") {
    const test::ScratchFolder folder;
    VirtualPad unknown(SDL_JOYSTICK_TYPE_UNKNOWN);
    const std::string line = unknown.guid() + ",Oddity,leftx:a3,x:b9,platform:" + SDL_GetPlatform() + ",";
    devices.add_mappings(folder.write("db.txt", "\xef\xbb\xbf" + line + "\r\n"));
    settle();
    unknown.move(3, SDL_JOYSTICK_AXIS_MIN);
    unknown.press(9);
    CHECK(settle() == CarInput::from(-1, 0, 1));
    CHECK_THROWS_WITH(devices.add_mappings(folder.write("other.txt", "nothing")),
                      test::contains("other.txt: has no line"));
}

} // namespace sundrift::platform
