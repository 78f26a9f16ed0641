#include "gl_window.hpp"

#include "gl.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace sundrift::platform {

bool is_emulated(std::string_view renderer) {
    constexpr std::array<std::string_view, 7> emulators{
        "llvmpipe",    "softpipe",          "Software Rasterizer",   "SwiftShader",
        "GDI Generic", "Software Renderer", "Microsoft Basic Render"};
    return std::ranges::any_of(emulators, [renderer](std::string_view name) {
        return renderer.find(name) != std::string_view::npos;
    });
}

std::optional<GlWindow> open_gl_window(const WindowOptions& options, GlDialect dialect) {
    const bool es = dialect == GlDialect::es_3;
    // Left set, they would bind any later `SDL_Renderer` to the same dialect.
    struct Attributes {
        ~Attributes() { SDL_GL_ResetAttributes(); }
    } const attributes;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }

    GlWindow opened{create_window(options.title, options.size, SDL_WINDOW_OPENGL)};
    if (opened.window) {
        opened.context.reset(SDL_GL_CreateContext(opened.window.get()));
    }
    if (!opened.context) {
        throw std::runtime_error(SDL_GetError());
    }
    if (options.renderer == Renderer::automatic && is_emulated(Gl().text(GL_RENDERER))) {
        return std::nullopt;
    }
    opened.painter = std::make_unique<GpuPainter>();
    return opened;
}

std::optional<GlWindow> open_gl_window(const WindowOptions& options) {
    try {
        return open_gl_window(options, GlDialect::core_3_3);
    } catch (const std::runtime_error& usual_failure) {
        try {
            return open_gl_window(options, GlDialect::es_3);
        } catch (const std::runtime_error&) {
            throw std::runtime_error(usual_failure.what());
        }
    }
}

} // namespace sundrift::platform
