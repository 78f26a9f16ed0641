#include "commands.hpp"
#include "percentile.hpp"
#include "race_report.hpp"
#include "sundrift/game/game.hpp"
#include "sundrift/platform/folders.hpp"
#include "sundrift/platform/frame_limiter.hpp"
#include "sundrift/platform/images.hpp"
#include "sundrift/platform/mixer.hpp"
#include "sundrift/platform/window.hpp"
#include "sundrift/raster/rasteriser.hpp"
#include "trace.hpp"

#include <fmt/core.h>

#include <utility>

namespace sundrift::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double hidden_hz = 20;

double seconds_in(Clock::duration duration) {
    return std::chrono::duration<double>(duration).count();
}

/// How evenly the window's frames came, for `--json`.
class FrameLog {
public:
    void add(double work, double interval, double hz) {
        constexpr double lateness = 1.5; // of a frame's time
        work_.push_back(work);
        seconds_ += interval;
        late_ += interval * hz > lateness ? 1 : 0;
    }

    Json json() const {
        return {{"count", work_.size()},
                {"per_second", reported(seconds_ > 0 ? static_cast<double>(work_.size()) / seconds_ : 0)},
                {"late", late_},
                {"median_ms", reported(1000 * percentile(work_, 0.5))},
                {"p99_ms", reported(1000 * percentile(work_, 0.99))}};
    }

private:
    std::vector<double> work_;
    double seconds_ = 0;
    int late_ = 0;
};

bool time_to_exit(const PlayFlags& flags, const game::Game& game) {
    const game::Race* race = game.latest_race();
    return flags.exit_after && race != nullptr && race->state().time() >= *flags.exit_after;
}

void run_window(const Invocation& invocation, const PlayFlags& flags, game::Game& game, FrameLog& log) {
    platform::Window window({"Sundrift", flags.size, flags.fullscreen});
    platform::Mixer mixer(invocation.content.assets);
    platform::FrameLimiter limiter;
    raster::Rasteriser rasteriser(0);
    render::DrawList list;
    game.label_keys({platform::key_label(input::Key::a), platform::key_label(input::Key::d),
                     platform::key_label(input::Key::w), platform::key_label(input::Key::s),
                     platform::key_label(input::Key::c), platform::key_label(input::Key::r)});

    Clock::time_point last_frame = Clock::now();
    while (game.running() && !time_to_exit(flags, game)) {
        const Clock::time_point now = Clock::now();
        const Clock::duration interval = now - std::exchange(last_frame, now);
        for (const input::Event& event : window.poll_events()) {
            game.handle(event);
        }
        if (game.take_fullscreen_toggle()) {
            window.toggle_fullscreen();
        }
        game.advance(interval);
        mixer.play(game.take_sound());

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

} // namespace

void play(const Invocation& invocation, const PlayFlags& flags) {
    const std::optional<game::RaceRequest> request =
        flags.race ? std::optional(request_for(invocation, *flags.race)) : std::nullopt;
    const render::Art art(invocation.content.assets, platform::load_image);
    game::RecordBook records(invocation.data_folder ? invocation.data_folder : platform::user_folder(),
                             [](const std::string& detail) { fmt::print(stderr, "sundrift: {}\n", detail); });
    game::Game game(invocation.content, art, records, request,
                    {.overlay = flags.overlay, .viewpoint = flags.race.value_or(RaceFlags{}).viewpoint});
    FrameLog log;
    run_window(invocation, flags, game, log);

    if (flags.race) {
        write_trace(*flags.race, *game.latest_race());
    }
    if (flags.race && invocation.json) {
        Json report = race_json(*game.latest_race());
        report["frames"] = log.json();
        print(invocation.output, report);
    }
}

} // namespace sundrift::app
