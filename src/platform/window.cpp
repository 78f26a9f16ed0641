#include "sundrift/platform/window.hpp"

#include "muted_stderr.hpp"
#include "presenter.hpp"
#include "sdl.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <string_view>

namespace sundrift::platform {
namespace {

constexpr double usual_refresh_hz = 60;

using WindowHandle = Owned<SDL_Window, SDL_DestroyWindow>;

Subsystem start_video() {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"); // the compositor is our only vsync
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

WindowHandle open_window(const Subsystem& video, const WindowOptions& options) {
    if (!video.running()) {
        throw std::runtime_error(fmt::format("cannot open a window: no display ({})", SDL_GetError()));
    }
    if (fell_back_to_no_display()) {
        throw std::runtime_error("cannot open a window: no display (check DISPLAY or WAYLAND_DISPLAY)");
    }
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    WindowHandle window(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                         SDL_WINDOWPOS_CENTERED, options.size.width, options.size.height,
                                         flags));
    if (!window) {
        throw std::runtime_error(fmt::format("cannot open a window: {}", SDL_GetError()));
    }
    return window;
}

bool is_fullscreen(SDL_Window& window) {
    return (SDL_GetWindowFlags(&window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void hide_cursor_if_fullscreen(SDL_Window& window) {
    SDL_ShowCursor(is_fullscreen(window) ? SDL_DISABLE : SDL_ENABLE);
}

} // namespace

struct Window::Parts {
    explicit Parts(const WindowOptions& options) : window(open_window(video, options)), presenter(*window) {}

    Subsystem video = start_video();
    WindowHandle window;
    Presenter presenter;
};

Window::Window(const WindowOptions& options) : parts_(std::make_unique<Parts>(options)) {
    SDL_StopTextInput(); // or an input method may swallow held letter keys
    hide_cursor_if_fullscreen(*parts_->window);
}

Window::~Window() = default;

PixelView Window::frame() {
    return parts_->presenter.frame();
}

void Window::present() {
    parts_->presenter.present();
}

void Window::apply(const render::DisplayOptions& options) {
    SDL_Window& window = *parts_->window;
    if (options.fullscreen != is_fullscreen(window)) {
        SDL_SetWindowFullscreen(&window, options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        hide_cursor_if_fullscreen(window);
    }
}

double Window::refresh_hz() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(parts_->window.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_hz;
}

bool Window::visible() const {
    return (SDL_GetWindowFlags(parts_->window.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0;
}

} // namespace sundrift::platform
