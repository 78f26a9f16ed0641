#pragma once

#include "sundrift/core/image.hpp"

// The game has a plain `main`, which SDL would otherwise rename on Windows.
#ifndef SDL_MAIN_HANDLED
#define SDL_MAIN_HANDLED
#endif
#include <SDL.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

// Owners for SDL's resources.
namespace sundrift::platform {

template <auto Destroy>
struct Destroyer {
    void operator()(auto* resource) const { Destroy(resource); }
};

template <class Resource, auto Destroy>
using Owned = std::unique_ptr<Resource, Destroyer<Destroy>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

inline constexpr int pixel_bytes = 4;

/// It shares the image's pixels, although SDL cannot promise to leave them alone. Null if SDL fails.
inline Surface surface_on(const Image& image, Uint32 format = SDL_PIXELFORMAT_ARGB8888) {
    return Surface(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<std::uint32_t*>(image.pixels.data()),
                                                      image.size.width, image.size.height, pixel_bytes * 8,
                                                      image.size.width * pixel_bytes, format));
}

/// Takes over a file's name from SDL, which gives UTF-8 on every system. Null gives an empty path.
inline std::filesystem::path adopt_path(char* name) {
    const Owned<char, SDL_free> owned(name);
    const std::string_view bytes = owned ? owned.get() : "";
    return std::u8string(bytes.begin(), bytes.end());
}

/// Keeps a part of SDL running, if it could be started; if not, `SDL_GetError` says why.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(flag) {
        SDL_SetMainReady();
        running_ = SDL_InitSubSystem(flag) == 0;
    }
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
    bool running_ = false;
};

/// Sees each event as it arrives, on whichever thread pushes it, and leaves it in the queue.
class EventWatch {
public:
    explicit EventWatch(std::function<void(const SDL_Event&)> see) : see_(std::move(see)) {
        SDL_AddEventWatch(pass_on, this);
    }
    ~EventWatch() { SDL_DelEventWatch(pass_on, this); }
    EventWatch(const EventWatch&) = delete;
    EventWatch& operator=(const EventWatch&) = delete;

private:
    static int SDLCALL pass_on(void* self, SDL_Event* event) {
        static_cast<EventWatch*>(self)->see_(*event);
        return 0;
    }

    std::function<void(const SDL_Event&)> see_;
};

} // namespace sundrift::platform
