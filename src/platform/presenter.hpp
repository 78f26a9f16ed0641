#pragma once

#include "sdl.hpp"
#include "sundrift/core/image.hpp"

namespace sundrift::platform {

/// Takes finished pixels to a window, by one of two roads.
///
/// Where the window system has a framebuffer in our format, frames are painted straight into it. With no
/// GPU that takes about 1 ms at 1080p, against 17 ms through emulated OpenGL. Elsewhere (Wayland, macOS, a
/// 16-bit display) they are painted aside and sent through a texture.
class Presenter {
public:
    explicit Presenter(SDL_Window& window);

    PixelView frame();
    void present();
    /// Tells whether `present` will now wait for the display. On the direct road it cannot.
    bool set_vsync(bool wanted);

private:
    PixelView surface_frame();
    PixelView texture_frame();

    SDL_Window* window_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_; ///< null on the direct road
    Owned<SDL_Texture, SDL_DestroyTexture> texture_;
    Image staging_;
};

} // namespace sundrift::platform
