#include "environment.hpp"
#include "sundrift/platform/frame_limiter.hpp"
#include "sundrift/platform/window.hpp"
#include "support/catch.hpp"

#include <SDL.h>

#include <algorithm>

namespace sundrift::platform {
namespace {

using namespace std::chrono_literals;

/// A window on SDL's dummy display.
struct Desk {
    test::Variable driver{"SDL_VIDEODRIVER", "dummy"};
    Window window{{.title = "test", .size = {320, 200}}};
};

SDL_Window* only_window() {
    for (Uint32 id = 1; id < 1000; ++id) {
        if (SDL_Window* window = SDL_GetWindowFromID(id)) {
            return window;
        }
    }
    return nullptr;
}

void paint(const PixelView& view, std::uint32_t colour) {
    for (int y = 0; y < view.size.height; ++y) {
        std::fill_n(view.row(y), view.size.width, colour);
    }
}

} // namespace

TEST_CASE_METHOD(Desk, "the frame follows the window to any size, and what is painted is what is shown") {
    for (const PixelSize size : {PixelSize{320, 200}, {1, 1}, {333, 77}, {2561, 3}}) {
        SDL_SetWindowSize(only_window(), size.width, size.height);
        SDL_PumpEvents();
        const PixelView view = window.frame();
        REQUIRE(view.size == size);
        paint(view, 0xff123456);
        window.present();

        const SDL_Surface* shown = SDL_GetWindowSurface(only_window());
        const std::ptrdiff_t last = (size.height - 1) * (shown->pitch / 4) + size.width - 1;
        CHECK(static_cast<const std::uint32_t*>(shown->pixels)[last] == 0xff123456);
    }
}

TEST_CASE_METHOD(Desk, "fullscreen fills the display, hides the cursor and can be undone") {
    SDL_DisplayMode desktop{};
    SDL_GetDesktopDisplayMode(0, &desktop);
    window.apply({.fullscreen = true});
    SDL_PumpEvents();
    CHECK(window.frame().size == PixelSize{desktop.w, desktop.h});
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_DISABLE);

    window.apply({});
    CHECK((SDL_GetWindowFlags(only_window()) & SDL_WINDOW_FULLSCREEN) == 0);
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE);
}

TEST_CASE_METHOD(Desk, "a window knows its refresh rate and whether it can be seen") {
    CHECK(window.refresh_hz() == 60);
    CHECK(window.visible());
    SDL_HideWindow(only_window());
    CHECK_FALSE(window.visible());
}

TEST_CASE_METHOD(Desk, "a new window size takes effect at once, or when fullscreen ends") {
    window.apply({.window_size = {640, 480}});
    CHECK(window.size() == PixelSize{320, 200}); // the size that it was opened with wins
    window.apply({.window_size = {400, 300}});
    CHECK(window.size() == PixelSize{400, 300});
    window.apply({.fullscreen = true, .window_size = {500, 250}});
    CHECK_FALSE(window.take_dragged_size());
    window.apply({.window_size = {500, 250}});
    CHECK(window.size() == PixelSize{500, 250});
    CHECK_FALSE(window.take_dragged_size());

    SDL_SetWindowSize(only_window(), 333, 222);
    CHECK(window.take_dragged_size() == PixelSize{333, 222});
    CHECK_FALSE(window.take_dragged_size());
}

TEST_CASE_METHOD(Desk, "keys stir a window, but a pad's restless sensors do not") {
    const auto stir_after = [this](Uint32 type) {
        SDL_Event event{type};
        SDL_PushEvent(&event);
        return window.take_stir();
    };
    window.take_stir();
    CHECK(stir_after(SDL_CONTROLLERSENSORUPDATE) == Stir::none);
    CHECK(stir_after(SDL_KEYDOWN) == Stir::input);
    CHECK(stir_after(SDL_WINDOWEVENT) == Stir::window);
    CHECK(window.take_stir() == Stir::none);
}

TEST_CASE("without OpenGL a window falls back on the CPU, and says why") {
    const test::Variable driver("SDL_VIDEODRIVER", "dummy");
    const Renderer renderer = GENERATE(Renderer::automatic, Renderer::gpu, Renderer::cpu);
    Window window({.size = {64, 48}, .renderer = renderer});
    CHECK(window.gpu() == nullptr);
    CHECK(window.gpu_failure().empty() == (renderer == Renderer::cpu));
    CHECK(window.frame().size == PixelSize{64, 48});
}

TEST_CASE("a video driver that cannot start is a clear error") {
    const test::Variable driver("SDL_VIDEODRIVER", "no-such-driver");
    CHECK_THROWS_WITH(Window({}), test::contains("cannot open a window: no display"));
}

TEST_CASE("frames fall due on a grid, however long each takes") {
    FrameLimiter limiter;
    const FrameLimiter::Clock::time_point start{100s};
    auto due = limiter.schedule(start, 50);
    for (int frame = 1; frame < 1000; ++frame) {
        const auto work = frame % 10 == 0 ? 27ms : 3ms; // now and then, longer than a frame
        due = limiter.schedule(due + work, 50);
    }
    CHECK(due - start == 20s);
}

TEST_CASE("a stall is not made up for by a burst of frames") {
    FrameLimiter limiter;
    const FrameLimiter::Clock::time_point start{100s};
    limiter.schedule(start, 50);
    CHECK(limiter.schedule(start + 30s, 50) == start + 30s);
    CHECK(limiter.schedule(start + 30s + 1ms, 50) == start + 30s + 20ms);
}

} // namespace sundrift::platform
