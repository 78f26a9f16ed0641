#pragma once

#include "sundrift/core/space.hpp"

#include <SDL.h>

#include <array>
#include <string>

namespace sundrift::test {

/// A pad or a joystick that is plugged into SDL for as long as it lives.
class VirtualPad {
public:
    explicit VirtualPad(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER) {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = static_cast<Uint16>(type),
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .nhats = 1,
                                                  .vendor_id =
                                                      0x1234, // without one, SDL matches no mapping to it
                                                  .product_id = 0x77,
                                                  .userdata = this,
                                                  .Rumble = note_rumble};
        index_ = SDL_JoystickAttachVirtualEx(&description);
        joystick_ = SDL_JoystickOpen(index_);
        if (type == SDL_JOYSTICK_TYPE_GAMECONTROLLER) {
            move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
            move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        }
    }
    ~VirtualPad() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(index_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    SDL_JoystickID id() const { return SDL_JoystickInstanceID(joystick_); }
    std::string guid() const {
        std::array<char, 33> text{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick_), text.data(), text.size());
        return text.data();
    }
    /// The speed of its faster motor.
    int rumble() const { return rumble_; }

    void move(int axis, Sint16 value) { SDL_JoystickSetVirtualAxis(joystick_, axis, value); }
    void press(int button, bool down = true) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
    }
    void point_hat(Uint8 direction) { SDL_JoystickSetVirtualHat(joystick_, 0, direction); }
    /// A virtual pad has no sensors, but a reading that is pushed in its name arrives like any other.
    void sense(SDL_SensorType sensor, glm::vec3 reading) const {
        SDL_Event event{.csensor = {.type = SDL_CONTROLLERSENSORUPDATE,
                                    .which = id(),
                                    .sensor = sensor,
                                    .data = {reading.x, reading.y, reading.z}}};
        SDL_PushEvent(&event);
    }

private:
    static int SDLCALL note_rumble(void* pad, Uint16 heavy, Uint16 light) {
        static_cast<VirtualPad*>(pad)->rumble_ = std::max(heavy, light);
        // sdl2-compat, whose patch numbers start at 50, hands this to SDL3, where success is 1.
        SDL_version version;
        SDL_GetVersion(&version);
        return version.patch >= 50 ? 1 : 0;
    }

    int index_ = 0;
    SDL_Joystick* joystick_ = nullptr;
    int rumble_ = 0;
};

} // namespace sundrift::test
