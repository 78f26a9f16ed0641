#include "event_translation.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace sundrift::platform {
namespace {

using input::PadAxis;
using input::PadButton;
using input::PadId;

constexpr std::array buttons{
    std::pair{SDL_CONTROLLER_BUTTON_A, PadButton::a},
    std::pair{SDL_CONTROLLER_BUTTON_B, PadButton::b},
    std::pair{SDL_CONTROLLER_BUTTON_X, PadButton::x},
    std::pair{SDL_CONTROLLER_BUTTON_Y, PadButton::y},
    std::pair{SDL_CONTROLLER_BUTTON_BACK, PadButton::back},
    std::pair{SDL_CONTROLLER_BUTTON_START, PadButton::start},
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::up},
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::down},
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::left},
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::right},
    std::pair{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::left_shoulder},
    std::pair{SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::right_shoulder},
    std::pair{SDL_CONTROLLER_BUTTON_RIGHTSTICK, PadButton::right_stick},
    std::pair{SDL_CONTROLLER_BUTTON_LEFTSTICK, PadButton::left_stick},
};

constexpr std::array axes{
    std::pair{SDL_CONTROLLER_AXIS_LEFTX, PadAxis::stick_x},
    std::pair{SDL_CONTROLLER_AXIS_LEFTY, PadAxis::stick_y},
    std::pair{SDL_CONTROLLER_AXIS_TRIGGERLEFT, PadAxis::left_trigger},
    std::pair{SDL_CONTROLLER_AXIS_TRIGGERRIGHT, PadAxis::right_trigger},
    std::pair{SDL_CONTROLLER_AXIS_RIGHTX, PadAxis::right_stick_x},
    std::pair{SDL_CONTROLLER_AXIS_RIGHTY, PadAxis::right_stick_y},
};

char typed_by(SDL_Keycode key) {
    if (key >= SDLK_a && key <= SDLK_z) {
        return static_cast<char>(key - SDLK_a + 'A');
    }
    return (key >= SDLK_0 && key <= SDLK_9) || key == SDLK_BACKSPACE ? static_cast<char>(key) : '\0';
}

input::Event key_event(const SDL_KeyboardEvent& event) {
    return input::KeyChanged{.key = static_cast<input::Key>(event.keysym.scancode),
                             .down = event.type == SDL_KEYDOWN,
                             .repeat = event.repeat != 0,
                             .alt = (event.keysym.mod & KMOD_ALT) != 0,
                             .typed = typed_by(event.keysym.sym),
                             .ctrl = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                             .shift = (event.keysym.mod & KMOD_SHIFT) != 0};
}

std::optional<input::Event> button_event(const SDL_ControllerButtonEvent& event) {
    for (const auto& [theirs, ours] : buttons) {
        if (event.button == theirs) {
            return input::PadButtonChanged{PadId{event.which}, ours, event.type == SDL_CONTROLLERBUTTONDOWN};
        }
    }
    return std::nullopt;
}

std::optional<input::Event> axis_event(const SDL_ControllerAxisEvent& event) {
    for (const auto& [theirs, ours] : axes) {
        if (event.axis == theirs) {
            return input::PadAxisMoved{PadId{event.which}, ours, axis_value(event.value)};
        }
    }
    return std::nullopt;
}

std::optional<input::Event> sensor_event(const SDL_ControllerSensorEvent& event) {
    const Vec3 reading{event.data[0], event.data[1], event.data[2]};
    if (event.sensor == SDL_SENSOR_ACCEL) {
        return input::PadAccelerated{PadId{event.which}, reading};
    }
    if (event.sensor == SDL_SENSOR_GYRO) {
        return input::PadTurned{PadId{event.which}, reading};
    }
    return std::nullopt;
}

std::optional<input::Event> pointer_event(const SDL_MouseMotionEvent& event) {
    SDL_Window* window = SDL_GetWindowFromID(event.windowID);
    if (window == nullptr) {
        return std::nullopt;
    }
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    return input::PointerMoved{(event.x + 0.5) / std::max(1, width), (event.y + 0.5) / std::max(1, height)};
}

std::optional<input::Event> click_event(const SDL_MouseButtonEvent& event) {
    using enum input::MouseButton;
    if (event.button > SDL_BUTTON_RIGHT) {
        return std::nullopt;
    }
    return input::MouseButtonChanged{event.button == SDL_BUTTON_LEFT    ? left
                                     : event.button == SDL_BUTTON_RIGHT ? right
                                                                        : middle,
                                     event.type == SDL_MOUSEBUTTONDOWN};
}

std::optional<input::Event> focus_event(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        return input::FocusLost{};
    }
    if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        return input::FocusGained{};
    }
    return std::nullopt;
}

} // namespace

double axis_value(Sint16 value) {
    return std::max(-1.0, static_cast<double>(value) / SDL_JOYSTICK_AXIS_MAX);
}

std::optional<input::Event> translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key_event(event.key);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return button_event(event.cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return axis_event(event.caxis);
    case SDL_CONTROLLERSENSORUPDATE:
        return sensor_event(event.csensor);
    case SDL_MOUSEMOTION:
        return pointer_event(event.motion);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return click_event(event.button);
    case SDL_MOUSEWHEEL:
        return event.wheel.y != 0 ? std::optional<input::Event>(input::WheelTurned{event.wheel.y})
                                  : std::nullopt;
    case SDL_WINDOWEVENT:
        return focus_event(event.window);
    case SDL_DROPFILE:
        return input::FileDropped{adopt_path(event.drop.file)};
    case SDL_QUIT:
        return input::QuitRequested{};
    default:
        return std::nullopt;
    }
}

} // namespace sundrift::platform
