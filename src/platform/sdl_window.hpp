#pragma once

#include "sdl.hpp"
#include "sundrift/core/image.hpp"

#include <string>

namespace sundrift::platform {

using WindowHandle = Owned<SDL_Window, SDL_DestroyWindow>;

/// Hidden, since it may yet be given up for one of another kind. Null if SDL fails.
inline WindowHandle create_window(const std::string& title, PixelSize size, Uint32 flags) {
    return WindowHandle(SDL_CreateWindow(
        title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        flags | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
}

} // namespace sundrift::platform
