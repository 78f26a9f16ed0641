#pragma once

#include "sundrift/core/image.hpp"
#include "sundrift/render/display_options.hpp"

#include <memory>
#include <string>

namespace sundrift::platform {

struct WindowOptions {
    std::string title;
    PixelSize size{1280, 720}; ///< in the desktop's units: a dense display gives more pixels
    bool fullscreen = false;
};

/// The game's one resizable window. For the main thread only.
class Window {
public:
    /// Throws `std::runtime_error` if there is no display.
    explicit Window(const WindowOptions& options);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// The output pixels, to be painted whole. Their size can change with any frame and can be 0x0.
    /// Alpha is ignored. The view lasts until the next call of any other non-const member.
    PixelView frame();

    /// Shows what was painted. It may not wait for the display: pace the frames with a `FrameLimiter`.
    void present();

    /// Call it every frame: it does nothing unless they have changed.
    void apply(const render::DisplayOptions& options);

    /// Of the display that the window is on; 60 if that is unknown.
    double refresh_hz() const;

    /// False while minimised or hidden, when painting is wasted.
    bool visible() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sundrift::platform
