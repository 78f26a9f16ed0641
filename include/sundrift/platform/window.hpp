#pragma once

#include "sundrift/core/image.hpp"
#include "sundrift/render/display_options.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace sundrift::platform {

class GpuPainter;

/// What paints the frames.
enum class Renderer : std::uint8_t {
    automatic, ///< the GPU if there is a real one
    cpu,
    gpu, ///< OpenGL, even where it is emulated
};

enum class Stir : std::uint8_t {
    none,
    input,  ///< the picture may be about to change
    window, ///< it may have been uncovered or resized, and must be shown again
};

struct WindowOptions {
    std::string title;
    PixelSize size{1280, 720}; ///< in the desktop's units: a dense display gives more pixels
    bool fullscreen = false;
    Renderer renderer = Renderer::cpu;
    bool hidden = false;
    Image icon; ///< with no pixels for none
};

/// Tells the desktop that this is `sundrift`, so that its windows go with the entry of that name. It sets
/// variables of the environment, so call it before any thread starts.
void name_application();

/// The game's one resizable window. For the main thread only.
class Window {
public:
    /// Throws `std::runtime_error` if there is no display. Where OpenGL fails, it falls back on the CPU.
    explicit Window(const WindowOptions& options);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// What paints this window; null if the CPU does, through `frame`.
    GpuPainter* gpu();
    /// Why OpenGL could not be used; empty unless it was tried and failed.
    const std::string& gpu_failure() const;

    /// In output pixels. It can change with any frame and can be 0x0.
    PixelSize size();

    /// The output pixels, to be painted whole; none if a GPU paints them. Alpha is ignored. The view lasts
    /// until the next call of any other non-const member.
    PixelView frame();

    /// Shows what was painted last.
    void present();

    /// Call it every frame: it acts only on what has changed since the last call. The first call leaves the
    /// window at the size with which it opened.
    void apply(const render::DisplayOptions& options);
    /// The size to which the player has dragged the window since the last call, in the desktop's units.
    std::optional<PixelSize> take_dragged_size();

    /// Of the display that the window is on; 60 if that is unknown.
    double refresh_hz() const;
    /// Whether the driver has agreed that `present` will wait for the display.
    bool synchronised() const;

    /// False while minimised or hidden, when painting is wasted.
    bool visible() const;
    /// What the events that have arrived since the last call amount to.
    Stir take_stir();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sundrift::platform
