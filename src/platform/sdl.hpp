#pragma once

#include <SDL.h>

#include <memory>

// Owners for SDL's resources.
namespace sundrift::platform {

template <auto Destroy>
struct Destroyer {
    void operator()(auto* resource) const { Destroy(resource); }
};

template <class Resource, auto Destroy>
using Owned = std::unique_ptr<Resource, Destroyer<Destroy>>;

/// Keeps a part of SDL running, if it could be started; if not, `SDL_GetError` says why.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(flag), running_(SDL_InitSubSystem(flag) == 0) {}
    ~Subsystem() {
        if (running_) {
            SDL_QuitSubSystem(flag_);
        }
    }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    bool running() const { return running_; }

private:
    Uint32 flag_;
    bool running_;
};

} // namespace sundrift::platform
