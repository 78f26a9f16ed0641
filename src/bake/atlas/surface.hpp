#pragma once

#include "sundrift/core/image.hpp"

#include <SDL_surface.h>

#include <memory>

namespace sundrift::bake {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// Lets SDL work on an image's own pixels. Null if it cannot.
inline Surface surface_over(Image& image) {
    constexpr int bytes_per_pixel = sizeof(std::uint32_t);
    return {SDL_CreateRGBSurfaceWithFormatFrom(image.pixels.data(), image.size.width, image.size.height,
                                               8 * bytes_per_pixel, image.size.width * bytes_per_pixel,
                                               SDL_PIXELFORMAT_ARGB8888),
            SDL_FreeSurface};
}

} // namespace sundrift::bake
