#pragma once

#include "sundrift/input/events.hpp"
#include "sundrift/input/rumble.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace sundrift::platform {

/// The keyboard, the mouse, and the pads and wheels, which it opens and closes as they come and go. Make it
/// once a window is open, on the main thread.
class Devices {
public:
    Devices();
    ~Devices();
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;

    /// Teaches it more pads, from a file in the form of SDL's `gamecontrollerdb.txt`. Call it before the
    /// first `poll`. Throws `FileError`, also if the file has no mapping for this system.
    void add_mappings(const std::filesystem::path& file);

    /// What has happened since the last call. The window depends on it too, so call it every frame.
    std::vector<input::Event> poll();
    /// Call it every frame: a pad that is left out falls still, and so do all if the calls stop.
    void rumble(std::span<const input::PadRumble> rumbles);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The character on a key in the player's layout, such as "Z" for `Key::w` on a French keyboard. Empty for a
/// key that types none, or if no window is open.
std::string key_label(input::Key key);

/// The languages that the system's locale asks for, such as "es", the most wanted first.
std::vector<std::string> preferred_languages();

} // namespace sundrift::platform
