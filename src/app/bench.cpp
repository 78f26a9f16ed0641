#include "commands.hpp"
#include "json_output.hpp"
#include "offscreen_game.hpp"
#include "percentile.hpp"
#include "sundrift/platform/images.hpp"

#include <fmt/core.h>

#include <ostream>

namespace sundrift::app {
namespace {

struct TrackTimes {
    std::string id;
    double median_ms = 0;
    double p99_ms = 0;
};

/// The median time to fill a frame with one colour. It is the unit in which frames compare across machines.
double fill_ms(PixelSize size) {
    constexpr std::uint32_t rounds = 101;
    constexpr std::uint32_t colour = 0xff204080; // its bytes differ, so the fill cannot become a memset
    Image image(size);
    std::uint32_t* volatile pixels = image.pixels.data(); // and this keeps it from being optimised away
    std::vector<double> times;
    for (std::uint32_t round = 0; round < rounds; ++round) {
        const auto began = std::chrono::steady_clock::now();
        std::uint32_t* const first = pixels;
        std::fill(first, first + image.pixels.size(), colour + round);
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
    }
    return percentile(times, 0.5);
}

TrackTimes time_track(const Invocation& invocation, const render::Art& art, const game::RaceRequest& request,
                      const BenchFlags& flags) {
    // A stage is timed as far as the next one.
    game::Race rehearsal(request, invocation.content);
    const auto on_the_track = [&] {
        const std::string& id = rehearsal.setup().course.road(rehearsal.own().car.position.road).id;
        return id.empty() || id == request.track.id;
    };
    while (rehearsal.own().standing.status == sim::Status::racing && on_the_track() && !rehearsal.overdue()) {
        rehearsal.tick();
    }
    const double duration = rehearsal.state().time();

    OffscreenGame game(invocation.content, art, request, {}, flags.size, flags.threads);
    game.draw(); // the first frame allocates what the rest use again
    std::vector<double> times;
    for (int frame = 0; frame < flags.frames; ++frame) {
        game.seek(duration * (frame + 0.5) / flags.frames);
        times.push_back(1000 * game.draw());
    }
    return {request.track.id, percentile(times, 0.5), percentile(times, 0.99)};
}

} // namespace

void bench(const Invocation& invocation, const BenchFlags& flags) {
    std::vector<game::RaceRequest> requests;
    if (flags.track) {
        requests.push_back(headless_request_for(invocation, {.track = flags.track}));
    } else {
        for (const track::TrackFile& track : invocation.content.catalogue.tracks()) {
            requests.push_back(headless_request_for(invocation, {.track = track.id}));
        }
    }
    const render::Art art(invocation.content.assets, platform::load_image);
    const double fill = fill_ms(flags.size);

    Json tracks = Json::array();
    std::string text = fmt::format("{}x{}, one fill {:.3f} ms\n", flags.size.width, flags.size.height, fill);
    for (const game::RaceRequest& request : requests) {
        const TrackTimes times = time_track(invocation, art, request, flags);
        tracks.push_back(
            {{"id", times.id}, {"median_ms", reported(times.median_ms)}, {"p99_ms", reported(times.p99_ms)}});
        text += fmt::format("{:16} median {:6.2f} ms, 99th percentile {:6.2f} ms\n", times.id,
                            times.median_ms, times.p99_ms);
    }
    if (invocation.json) {
        print(invocation.output, {{"fill_ms", fill}, {"tracks", tracks}});
    } else {
        invocation.output << text;
    }
}

} // namespace sundrift::app
