#include "presenter.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <string_view>

namespace sundrift::platform {
namespace {

constexpr Uint32 pixel_format = SDL_PIXELFORMAT_RGB888; // 32 bits, the top byte ignored

bool has_direct_framebuffer(SDL_Window& window) {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const bool native = driver == "x11" || driver == "windows" || driver == "dummy" || driver == "offscreen";
    return native && SDL_GetWindowPixelFormat(&window) == pixel_format;
}

[[noreturn]] void fail_to_draw() {
    throw std::runtime_error(fmt::format("cannot draw in the window: {}", SDL_GetError()));
}

} // namespace

Presenter::Presenter(SDL_Window& window) : window_(&window) {
    if (has_direct_framebuffer(window)) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        const SDL_Surface* surface = SDL_GetWindowSurface(window_);
        if (surface != nullptr && surface->format->format == pixel_format) {
            return;
        }
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "1");
    }
    renderer_.reset(SDL_CreateRenderer(window_, -1, 0));
    if (!renderer_) {
        fail_to_draw();
    }
}

bool Presenter::set_vsync(bool wanted) {
    return renderer_ && SDL_RenderSetVSync(renderer_.get(), wanted ? 1 : 0) == 0 && wanted;
}

PixelView Presenter::frame() {
    return renderer_ ? texture_frame() : surface_frame();
}

void Presenter::present() {
    // A frame can be refused in the middle of a resize. The next one will fit.
    if (!renderer_) {
        SDL_UpdateWindowSurface(window_);
    } else if (texture_) {
        SDL_UpdateTexture(texture_.get(), nullptr, staging_.pixels.data(), staging_.size.width * pixel_bytes);
        SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
        SDL_RenderPresent(renderer_.get());
    }
}

PixelView Presenter::surface_frame() {
    const SDL_Surface* surface = SDL_GetWindowSurface(window_);
    if (surface == nullptr || surface->pixels == nullptr) {
        return {};
    }
    return {
        static_cast<std::uint32_t*>(surface->pixels), {surface->w, surface->h}, surface->pitch / pixel_bytes};
}

PixelView Presenter::texture_frame() {
    PixelSize size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    if (size.width <= 0 || size.height <= 0) {
        return {};
    }
    if (size != staging_.size) {
        texture_.reset(SDL_CreateTexture(renderer_.get(), pixel_format, SDL_TEXTUREACCESS_STREAMING,
                                         size.width, size.height));
        if (!texture_) {
            fail_to_draw();
        }
        staging_ = Image(size);
    }
    return staging_.view();
}

} // namespace sundrift::platform
