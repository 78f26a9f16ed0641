#pragma once

#include "sdl_window.hpp"
#include "sundrift/platform/gpu_painter.hpp"
#include "sundrift/platform/window.hpp"

#include <string_view>

namespace sundrift::platform {

/// A window that OpenGL paints.
struct GlWindow {
    WindowHandle window;
    Owned<void, SDL_GL_DeleteContext> context;
    std::unique_ptr<GpuPainter> painter;
};

enum class GlDialect : std::uint8_t { core_3_3, es_3 };

/// Opens it hidden. Gives nothing if the options ask for a real GPU and OpenGL is emulated. Throws
/// `std::runtime_error` with the cause if OpenGL fails.
std::optional<GlWindow> open_gl_window(const WindowOptions& options, GlDialect dialect);
/// The same in whichever dialect works.
std::optional<GlWindow> open_gl_window(const WindowOptions& options);

/// Whether a `GL_RENDERER` is a program that runs on the CPU. Drivers call those accelerated too.
bool is_emulated(std::string_view renderer);

} // namespace sundrift::platform
