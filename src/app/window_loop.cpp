#include "window_loop.hpp"

#include "device_link.hpp"
#include "sound_link.hpp"
#include "sundrift/platform/frame_limiter.hpp"
#include "sundrift/platform/window.hpp"
#include "sundrift/raster/rasteriser.hpp"

#include <utility>

namespace sundrift::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double hidden_hz = 20;

double seconds_in(Clock::duration duration) {
    return std::chrono::duration<double>(duration).count();
}

bool time_to_exit(const PlayFlags& flags, const game::Game& game) {
    const game::Race* race = game.latest_race();
    return flags.exit_after && race != nullptr && race->state().time() >= *flags.exit_after;
}

} // namespace

void run_window(const Invocation& invocation, const PlayFlags& flags, game::Game& game,
                game::Profile& profile, FrameLog& log) {
    platform::Window window({"Sundrift", flags.size, profile.settings.display.fullscreen});
    DeviceLink devices(game, profile);
    SoundLink sound(invocation.content, game, profile);
    platform::FrameLimiter limiter;
    raster::Rasteriser rasteriser(0);
    render::DrawList list;

    Clock::time_point last_frame = Clock::now();
    while (game.running() && !time_to_exit(flags, game)) {
        const Clock::time_point now = Clock::now();
        const Clock::duration interval = now - std::exchange(last_frame, now);
        devices.exchange();
        window.apply(profile.settings.display);
        game.advance(interval);
        sound.exchange();

        const double hz = window.visible() ? window.refresh_hz() : hidden_hz;
        if (window.visible() && game.running()) {
            const PixelView frame = window.frame();
            game.draw(frame.size, list);
            rasteriser.draw(list, frame);
            window.present();
            const double work = seconds_in(Clock::now() - now);
            game.note_frame({static_cast<float>(work), static_cast<float>(seconds_in(interval))});
            if (invocation.json) {
                log.add(work, seconds_in(interval), hz);
            }
        }
        limiter.wait(hz);
    }
}

} // namespace sundrift::app
