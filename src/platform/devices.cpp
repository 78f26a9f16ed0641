#include "sundrift/platform/devices.hpp"

#include "event_translation.hpp"
#include "sdl.hpp"
#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace sundrift::platform {
namespace {

using input::PadButton;
using input::PadFamily;
using input::PadId;
using Events = std::vector<input::Event>;

constexpr std::size_t max_mappings_megabytes = 16;
constexpr Uint32 rumble_milliseconds = 250; // a few frames, so that a stalled game does not buzz on
constexpr double rumble_steps = 32;         // each change is a report to the pad, which may be on a slow link

constexpr std::array hat_directions{
    std::pair{SDL_HAT_UP, PadButton::up}, std::pair{SDL_HAT_DOWN, PadButton::down},
    std::pair{SDL_HAT_LEFT, PadButton::left}, std::pair{SDL_HAT_RIGHT, PadButton::right}};

struct OpenDevice {
    Owned<SDL_Joystick, SDL_JoystickClose> joystick;
    Owned<SDL_GameController, SDL_GameControllerClose> pad; ///< null for a raw joystick
    Uint8 hat = SDL_HAT_CENTERED;
};

PadFamily family_of(SDL_GameController* pad) {
    if (pad == nullptr) {
        return PadFamily::raw;
    }
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PadFamily::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PadFamily::nintendo;
    default:
        return PadFamily::xbox;
    }
}

bool is_wheel(SDL_Joystick* joystick) {
    return SDL_JoystickGetType(joystick) == SDL_JOYSTICK_TYPE_WHEEL;
}

/// A device may call itself anything, and the name goes into the settings file.
std::string model_of(SDL_Joystick* joystick) {
    const char* name = SDL_JoystickName(joystick);
    std::string model = name != nullptr ? name : "";
    std::erase_if(model, [](char c) { return c < ' ' || c > '~'; });
    return model.empty() ? "Joystick" : model;
}

Uint16 motor_speed(double share) {
    return static_cast<Uint16>(std::round(std::clamp(share, 0.0, 1.0) * rumble_steps) / rumble_steps *
                               SDL_MAX_UINT16);
}

/// The cursor shows from when the mouse moves until some other device is used.
void show_cursor_if_wanted(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) {
        SDL_ShowCursor(SDL_ENABLE);
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_JOYBUTTONDOWN) {
        SDL_ShowCursor(SDL_DISABLE);
    }
}

} // namespace

struct Devices::Parts {
    void take(const SDL_Event& event, Events& events);
    void open(int device_index, Events& events);
    /// Null for a pad, whose axes and buttons arrive a second time under their names.
    OpenDevice* raw(SDL_JoystickID id);

    Subsystem controllers{SDL_INIT_GAMECONTROLLER}; // where it fails to start, the keyboard still works
    std::map<SDL_JoystickID, OpenDevice> devices;
};

Devices::Devices() : parts_(std::make_unique<Parts>()) {}

Devices::~Devices() = default;

void Devices::add_mappings(const std::filesystem::path& file) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    std::string text = read_file(file, max_mappings_megabytes);
    text.erase(0, text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    // SDL counts only the mappings that are new to it, so one that corrects its own would pass for none.
    const std::string platform = fmt::format("platform:{}", SDL_GetPlatform());
    if (text.find(platform) == std::string::npos) {
        throw FileError(
            {file}, fmt::format("has no line of UTF-8 text with \"{},\" in it, so it is not used", platform));
    }
    if (SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(text.data(), static_cast<int>(text.size())),
                                            1) < 0) {
        throw FileError({file}, SDL_GetError());
    }
}

Events Devices::poll() {
    Events events;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        show_cursor_if_wanted(event);
        parts_->take(event, events);
    }
    return events;
}

void Devices::rumble(std::span<const input::PadRumble> rumbles) {
    for (const auto& [id, device] : parts_->devices) {
        if (is_wheel(device.joystick.get())) {
            continue; // its motor would shake the steering
        }
        const auto found = std::ranges::find(rumbles, PadId{id}, &input::PadRumble::pad);
        const input::Rumble wanted = found != rumbles.end() ? found->rumble : input::Rumble{};
        SDL_JoystickRumble(device.joystick.get(), motor_speed(wanted.heavy), motor_speed(wanted.light),
                           rumble_milliseconds);
    }
}

void Devices::Parts::take(const SDL_Event& event, Events& events) {
    if (event.type == SDL_JOYDEVICEADDED) {
        open(event.jdevice.which, events);
    } else if (event.type == SDL_JOYDEVICEREMOVED && devices.erase(event.jdevice.which) > 0) {
        events.emplace_back(input::PadRemoved{PadId{event.jdevice.which}});
    } else if (event.type == SDL_JOYAXISMOTION && raw(event.jaxis.which) != nullptr) {
        events.emplace_back(
            input::RawAxisMoved{PadId{event.jaxis.which}, event.jaxis.axis, axis_value(event.jaxis.value)});
    } else if ((event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) &&
               raw(event.jbutton.which) != nullptr) {
        events.emplace_back(input::RawButtonChanged{PadId{event.jbutton.which}, event.jbutton.button,
                                                    event.type == SDL_JOYBUTTONDOWN});
    } else if (event.type == SDL_JOYHATMOTION && event.jhat.hat == 0 && raw(event.jhat.which) != nullptr) {
        const int changed = std::exchange(raw(event.jhat.which)->hat, event.jhat.value) ^ event.jhat.value;
        for (const auto& [bit, button] : hat_directions) {
            if ((changed & bit) != 0) {
                events.emplace_back(
                    input::PadButtonChanged{PadId{event.jhat.which}, button, (event.jhat.value & bit) != 0});
            }
        }
    } else if (std::optional<input::Event> translated = translate(event)) {
        events.push_back(std::move(*translated));
    }
}

void Devices::Parts::open(int device_index, Events& events) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    OpenDevice device;
    device.joystick.reset(devices.contains(id) ? nullptr : SDL_JoystickOpen(device_index));
    if (!device.joystick) {
        return;
    }
    // Some wheels can pass for pads, but then they cannot be calibrated.
    if (SDL_IsGameController(device_index) == SDL_TRUE && !is_wheel(device.joystick.get())) {
        device.pad.reset(SDL_GameControllerOpen(device_index));
    }
    for (const SDL_SensorType sensor : {SDL_SENSOR_ACCEL, SDL_SENSOR_GYRO}) {
        if (device.pad && SDL_GameControllerHasSensor(device.pad.get(), sensor) == SDL_TRUE) {
            SDL_GameControllerSetSensorEnabled(device.pad.get(), sensor, SDL_TRUE);
        }
    }
    events.emplace_back(
        input::PadAdded{PadId{id}, {model_of(device.joystick.get()), family_of(device.pad.get())}});
    devices.emplace(id, std::move(device));
}

OpenDevice* Devices::Parts::raw(SDL_JoystickID id) {
    const auto found = devices.find(id);
    return found != devices.end() && !found->second.pad ? &found->second : nullptr;
}

std::string key_label(input::Key key) {
    const SDL_Keycode code = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
    const bool types = code > SDLK_SPACE && code != SDLK_DELETE && (code & SDLK_SCANCODE_MASK) == 0;
    return types ? SDL_GetKeyName(code) : "";
}

std::vector<std::string> preferred_languages() {
    std::vector<std::string> languages;
    // These outrank LANG, which is all that SDL looks at first.
    for (const char* variable : {"LC_ALL", "LC_MESSAGES"}) {
        if (const char* value = SDL_getenv(variable); value != nullptr && *value != '\0') {
            const std::string_view locale = value;
            languages.emplace_back(locale.substr(0, locale.find_first_of("_.@")));
        }
    }
    const Owned<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        languages.emplace_back(locale->language);
    }
    return languages;
}

} // namespace sundrift::platform
