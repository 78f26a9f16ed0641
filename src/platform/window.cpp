#include "sundrift/platform/window.hpp"

#include "gpu/gl_window.hpp"
#include "muted_stderr.hpp"
#include "presenter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace sundrift::platform {
namespace {

constexpr double usual_refresh_hz = 60;

Subsystem start_video() {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"); // the CPU path has no other vsync
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");   // face buttons go by place, like keys
    const MutedStderr muted;
    return Subsystem(SDL_INIT_VIDEO);
}

/// With no display SDL settles for a driver that shows nothing, and the game would seem to hang.
bool fell_back_to_no_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* wanted = SDL_GetHint("SDL_VIDEODRIVER");
    const bool asked_for = wanted != nullptr && *wanted != '\0';
    return !asked_for && (driver == "offscreen" || driver == "dummy" || driver == "evdev");
}

void require_display(const Subsystem& video) {
    if (!video.running()) {
        throw std::runtime_error(fmt::format("cannot open a window: no display ({})", SDL_GetError()));
    }
    if (fell_back_to_no_display()) {
        throw std::runtime_error("cannot open a window: no display (check DISPLAY or WAYLAND_DISPLAY)");
    }
}

bool is_fullscreen(SDL_Window& window) {
    return (SDL_GetWindowFlags(&window) & SDL_WINDOW_FULLSCREEN) != 0;
}

/// The cursor is hidden in fullscreen.
void set_fullscreen(SDL_Window& window, bool wanted) {
    SDL_SetWindowFullscreen(&window, wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(is_fullscreen(window) ? SDL_DISABLE : SDL_ENABLE);
}

PixelSize desktop_size_of(SDL_Window& window) {
    PixelSize size;
    SDL_GetWindowSize(&window, &size.width, &size.height);
    return size;
}

void resize(SDL_Window& window, PixelSize size) {
    const int centred = SDL_WINDOWPOS_CENTERED_DISPLAY(std::max(0, SDL_GetWindowDisplayIndex(&window)));
    SDL_RestoreWindow(&window);
    SDL_SetWindowSize(&window, size.width, size.height);
    SDL_SetWindowPosition(&window, centred, centred);
}

class StirWatch {
public:
    Stir take() {
        const bool input = input_.exchange(false);
        return window_.exchange(false) ? Stir::window : input ? Stir::input : Stir::none;
    }

private:
    void see(const SDL_Event& event) {
        // A pad's motion sensors are never quiet, so their events, which come after these, do not count.
        if (event.type == SDL_WINDOWEVENT) {
            window_ = true;
        } else if (event.type <= SDL_CONTROLLERDEVICEREMAPPED) {
            input_ = true;
        }
    }

    std::atomic<bool> input_ = false;
    std::atomic<bool> window_ = false;
    EventWatch watch_{[this](const SDL_Event& event) { see(event); }};
};

} // namespace

void name_application() {
    constexpr const char* name = "sundrift";
    SDL_SetHint(SDL_HINT_APP_NAME, name);
    for (const char* variable : {"SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"}) {
        SDL_setenv(variable, name, SDL_FALSE); // a launcher's own choice stands
    }
}

struct Window::Parts {
    explicit Parts(const WindowOptions& options) : windowed_size(options.size) {
        require_display(video);
        try {
            if (options.renderer != Renderer::cpu) {
                const MutedStderr muted; // drivers chatter while they are probed
                gl = open_gl_window(options);
            }
        } catch (const std::runtime_error& error) {
            gpu_failure = error.what();
        }
        if (!gl) {
            plain = create_window(options.title, options.size, 0);
            if (!plain) {
                throw std::runtime_error(fmt::format("cannot open a window: {}", SDL_GetError()));
            }
            presenter.emplace(*plain);
        }
    }

    SDL_Window& window() const { return gl ? *gl->window : *plain; }

    bool set_vsync(bool wanted) {
        if (!gl) {
            return presenter->set_vsync(wanted);
        }
        constexpr int adaptive = -1; // a late frame tears rather than waits for a whole refresh more
        const bool waits =
            wanted && (SDL_GL_SetSwapInterval(adaptive) == 0 || SDL_GL_SetSwapInterval(1) == 0);
        if (!waits) {
            SDL_GL_SetSwapInterval(0);
        }
        return waits;
    }

    Subsystem video = start_video();
    StirWatch watch;
    std::optional<GlWindow> gl;
    std::string gpu_failure;
    WindowHandle plain; ///< with the presenter, where there is no `gl`
    std::optional<Presenter> presenter;
    std::optional<render::DisplayOptions> applied;
    PixelSize windowed_size;              ///< as last asked for, or dragged to
    std::optional<PixelSize> coming_size; ///< asked for, and waiting for fullscreen to end
    bool synchronised = false;
};

Window::Window(const WindowOptions& options) : parts_(std::make_unique<Parts>(options)) {
    SDL_StopTextInput(); // or an input method may swallow held letter keys
    if (!options.icon.pixels.empty()) {
        SDL_SetWindowIcon(&parts_->window(), surface_on(options.icon).get());
    }
    set_fullscreen(parts_->window(), options.fullscreen);
    if (!options.hidden) {
        SDL_ShowWindow(&parts_->window());
    }
}

Window::~Window() = default;

GpuPainter* Window::gpu() {
    return parts_->gl ? parts_->gl->painter.get() : nullptr;
}

const std::string& Window::gpu_failure() const {
    return parts_->gpu_failure;
}

PixelSize Window::size() {
    PixelSize pixels = frame().size;
    if (parts_->gl) {
        SDL_GL_GetDrawableSize(&parts_->window(), &pixels.width, &pixels.height);
    }
    return pixels;
}

PixelView Window::frame() {
    return parts_->gl ? PixelView{} : parts_->presenter->frame();
}

void Window::present() {
    if (parts_->gl) {
        gpu()->show(size());
        SDL_GL_SwapWindow(&parts_->window());
    } else {
        parts_->presenter->present();
    }
}

void Window::apply(const render::DisplayOptions& options) {
    SDL_Window& window = parts_->window();
    const std::optional<render::DisplayOptions> before = std::exchange(parts_->applied, options);
    if (options.fullscreen != (before ? before->fullscreen : is_fullscreen(window))) {
        set_fullscreen(window, options.fullscreen);
    }
    if (!before || options.vsync != before->vsync) {
        parts_->synchronised = parts_->set_vsync(options.vsync);
    }
    if (before && options.window_size != before->window_size &&
        options.window_size != parts_->windowed_size) {
        parts_->coming_size = options.window_size;
    }
    if (parts_->coming_size && !is_fullscreen(window)) {
        resize(window, *std::exchange(parts_->coming_size, std::nullopt));
        parts_->windowed_size = desktop_size_of(window);
    }
}

std::optional<PixelSize> Window::take_dragged_size() {
    SDL_Window& window = parts_->window();
    constexpr Uint32 not_its_own_size = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
    const PixelSize size = desktop_size_of(window);
    if ((SDL_GetWindowFlags(&window) & not_its_own_size) != 0 || size == parts_->windowed_size) {
        return std::nullopt;
    }
    parts_->windowed_size = size;
    return size;
}

double Window::refresh_hz() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(&parts_->window()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_hz;
}

bool Window::synchronised() const {
    return parts_->synchronised;
}

bool Window::visible() const {
    return (SDL_GetWindowFlags(&parts_->window()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0;
}

Stir Window::take_stir() {
    return parts_->watch.take();
}

} // namespace sundrift::platform
