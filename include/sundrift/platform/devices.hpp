#pragma once

#include "sundrift/input/events.hpp"

#include <memory>
#include <string>
#include <vector>

namespace sundrift::platform {

/// The keyboard and the pads, which it opens and closes as they come and go. Make it once a window is open,
/// on the main thread.
class Devices {
public:
    Devices();
    ~Devices();
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;

    /// What has happened since the last call. The window depends on it too, so call it every frame.
    std::vector<input::Event> poll();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// What is printed on a key in the player's layout, such as "Z" for `Key::w` on a French keyboard. It falls
/// back on the US name where the layout's is not ASCII, or no window is open.
std::string key_label(input::Key key);

} // namespace sundrift::platform
