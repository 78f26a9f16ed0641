#include "window_loop.hpp"

#include "device_link.hpp"
#include "display.hpp"
#include "sound_link.hpp"
#include "sundrift/platform/frame_limiter.hpp"
#include "sundrift/platform/images.hpp"
#include "sundrift/render/splash.hpp"
#include "sundrift/render/texture.hpp"

#include <fmt/format.h>

#include <utility>

namespace sundrift::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr platform::Pace hidden_pace{20, 20, 20};

double seconds_in(Clock::duration duration) {
    return std::chrono::duration<double>(duration).count();
}

bool time_to_exit(const PlayFlags& flags, const game::Game& game) {
    const game::Race* race = game.latest_race();
    return flags.exit_after && race != nullptr && race->state().time() >= *flags.exit_after;
}

void show_splash(Display& display, const Image& icon) {
    const render::Texture texture(icon, {0, 0, icon.size.width, icon.size.height});
    display.show([&](PixelSize size, render::DrawList& list) { render::draw_splash(texture, size, list); },
                 Clock::now());
}

} // namespace

void run_window(const Invocation& invocation, const PlayFlags& flags, game::Game& game,
                game::Profile& profile, FrameLog& log) {
    const Clock::time_point opened = Clock::now();
    render::DisplayOptions& options = profile.settings.display;
    const Image icon = platform::load_image(invocation.content.assets / "icon" / "sundrift-256.png");
    platform::Window window({.title = "Sundrift",
                             .size = flags.size.value_or(options.window_size),
                             .fullscreen = options.fullscreen,
                             .renderer = flags.renderer,
                             .icon = icon});
    if (!window.gpu_failure().empty()) {
        fmt::print(stderr, "sundrift: the CPU will draw, because OpenGL failed: {}\n", window.gpu_failure());
    }
    Display display(window);
    show_splash(display, icon);
    DeviceLink devices(game, profile);
    SoundLink sound(invocation.content, game, profile);
    platform::FrameLimiter limiter;
    platform::StepSmoother smoother;
    const Display::Picture picture = [&game](PixelSize size, render::DrawList& list) {
        game.draw(size, list);
    };

    Clock::time_point last_frame = Clock::now();
    log.begin(window.gpu() != nullptr, seconds_in(last_frame - opened));
    while (game.running() && !time_to_exit(flags, game)) {
        const Clock::time_point now = Clock::now();
        const Clock::duration interval = now - std::exchange(last_frame, now);
        devices.exchange();
        if (const std::optional<PixelSize> dragged = window.take_dragged_size(); dragged && !flags.size) {
            options.window_size = *dragged;
        }
        window.apply(options);
        const platform::Pace pace =
            window.visible() ? platform::pace_for(options, window.refresh_hz(), window.synchronised())
                             : hidden_pace;
        game.advance(smoother.step(interval, pace.hz));
        sound.exchange();

        display.set_scale(flags.render_scale ? flags.render_scale : options.render_scale, pace.least_hz);
        if (const auto work = game.running() ? display.show(picture, now) : std::nullopt) {
            game.note_frame(
                {static_cast<float>(seconds_in(*work)), static_cast<float>(seconds_in(interval))});
            if (invocation.json) {
                log.add(seconds_in(*work), seconds_in(interval), pace.hz, display.scale());
            }
        }
        limiter.wait(pace.limit_hz);
    }
}

} // namespace sundrift::app
