#include "commands.hpp"
#include "json_output.hpp"
#include "offscreen_game.hpp"
#include "percentile.hpp"
#include "sundrift/platform/baseline_painter.hpp"
#include "sundrift/platform/gpu_painter.hpp"
#include "sundrift/platform/images.hpp"

#include <fmt/format.h>

#include <ostream>

namespace sundrift::app {
namespace {

using Clock = std::chrono::steady_clock;

/// The baseline and an emulated GPU are slow, so they draw only about this many of a track's frames.
constexpr int compared_frames = 9;

/// A value for each frame that was measured.
struct TrackTimes {
    std::vector<double> frame_ms;
    std::vector<double> baseline_ms;
    std::vector<double> gpu_ms;
    std::vector<double> gpu_draw_calls;
    std::vector<double> gpu_difference;
};

double ms_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// The median time to fill a frame with one colour. It is the unit in which frames compare across machines.
double fill_ms(PixelSize size) {
    constexpr std::uint32_t rounds = 101;
    constexpr std::uint32_t colour = 0xff204080; // its bytes differ, so the fill cannot become a memset
    Image image(size);
    std::uint32_t* volatile pixels = image.pixels.data(); // and this keeps it from being optimised away
    std::vector<double> times;
    for (std::uint32_t round = 0; round < rounds; ++round) {
        const Clock::time_point began = Clock::now();
        std::uint32_t* const first = pixels;
        std::fill(first, first + image.pixels.size(), colour + round);
        times.push_back(ms_since(began));
    }
    return percentile(times, 0.5);
}

/// The mean over all pixels of the channel that differs most, out of 255.
double difference(const Image& first, const Image& second) {
    double sum = 0;
    for (std::size_t index = 0; index < first.pixels.size(); ++index) {
        const auto gap = [a = first.pixels[index], b = second.pixels[index]](unsigned shift) {
            return std::abs(static_cast<int>(a >> shift & 0xffU) - static_cast<int>(b >> shift & 0xffU));
        };
        sum += std::max(std::max(gap(0), gap(8)), gap(16));
    }
    return sum / static_cast<double>(first.pixels.size());
}

/// A stage is timed as far as the next one.
double seconds_on_track(const Invocation& invocation, const game::RaceRequest& request) {
    game::Race rehearsal(request, invocation.content);
    const auto on_the_track = [&] {
        const std::string& id = rehearsal.setup().course.road(rehearsal.own().car.position.road).id;
        return id.empty() || id == request.track.id;
    };
    while (rehearsal.own().standing.status == sim::Status::racing && on_the_track() && !rehearsal.overdue()) {
        rehearsal.tick();
    }
    return rehearsal.state().time();
}

void compare(const OffscreenGame& game, platform::BaselinePainter& baseline, TrackTimes& times) {
    baseline.prepare(game.list());
    const Clock::time_point began = Clock::now();
    baseline.draw(game.list());
    times.baseline_ms.push_back(ms_since(began));
}

void compare(const OffscreenGame& game, platform::GpuPainter& gpu, TrackTimes& times) {
    const platform::GpuPainter::Cost cost = gpu.draw(game.list(), game.image().size);
    times.gpu_ms.push_back(1000 * cost.own_seconds);
    times.gpu_draw_calls.push_back(cost.draw_calls);
    times.gpu_difference.push_back(difference(gpu.picture(), game.image()));
}

TrackTimes time_track(const Invocation& invocation, const render::Art& art, const game::RaceRequest& request,
                      const BenchFlags& flags, platform::GpuPainter* gpu) {
    const double duration = seconds_on_track(invocation, request);
    OffscreenGame game(invocation.content, art, request, {}, flags.size, flags.threads);
    std::optional<platform::BaselinePainter> baseline;
    if (flags.baseline) {
        baseline.emplace(flags.size);
    }
    game.draw(); // the first frame allocates what the rest use again
    const int stride = std::max(1, flags.frames / compared_frames);
    TrackTimes times;
    for (int frame = 0; frame < flags.frames; ++frame) {
        game.seek(duration * (frame + 0.5) / flags.frames);
        art.finish_loading(); // a race would have had seconds for it, and it would be timed as a frame's
        times.frame_ms.push_back(1000 * game.draw());
        if (frame % stride != stride / 2 || (!baseline && gpu == nullptr)) {
            continue;
        }
        if (baseline) {
            compare(game, *baseline, times);
        }
        if (gpu != nullptr) {
            compare(game, *gpu, times);
        }
        game.draw(); // they have emptied the caches, which no race does
    }
    return times;
}

Json json_of(const std::string& id, const TrackTimes& times) {
    Json track{{"id", id},
               {"median_ms", reported(percentile(times.frame_ms, 0.5))},
               {"p99_ms", reported(percentile(times.frame_ms, 0.99))}};
    if (!times.baseline_ms.empty()) {
        track["baseline_ms"] = reported(percentile(times.baseline_ms, 0.5));
    }
    if (!times.gpu_ms.empty()) {
        track["gpu_ms"] = reported(percentile(times.gpu_ms, 0.5));
        track["gpu_draw_calls"] = static_cast<int>(percentile(times.gpu_draw_calls, 1));
        track["gpu_difference"] = reported(percentile(times.gpu_difference, 1));
    }
    return track;
}

std::string line_of(const std::string& id, const TrackTimes& times) {
    std::string line = fmt::format("{:16} median {:6.2f} ms, 99th percentile {:6.2f} ms", id,
                                   percentile(times.frame_ms, 0.5), percentile(times.frame_ms, 0.99));
    if (!times.baseline_ms.empty()) {
        line += fmt::format(", baseline {:6.1f} ms", percentile(times.baseline_ms, 0.5));
    }
    if (!times.gpu_ms.empty()) {
        line += fmt::format(", for the GPU {:.2f} ms and within {:.2f}/255", percentile(times.gpu_ms, 0.5),
                            percentile(times.gpu_difference, 1));
    }
    return line + '\n';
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
    std::optional<platform::Window> window;
    if (flags.gpu) {
        window.emplace(platform::WindowOptions{.renderer = platform::Renderer::gpu, .hidden = true});
        if (window->gpu() == nullptr) {
            throw std::runtime_error(fmt::format("--gpu: OpenGL failed: {}", window->gpu_failure()));
        }
    }

    Json tracks = Json::array();
    std::string text = fmt::format("{}x{}, one fill {:.3f} ms\n", flags.size.width, flags.size.height, fill);
    for (const game::RaceRequest& request : requests) {
        const TrackTimes times =
            time_track(invocation, art, request, flags, window ? window->gpu() : nullptr);
        tracks.push_back(json_of(request.track.id, times));
        text += line_of(request.track.id, times);
    }
    if (invocation.json) {
        print(invocation.output, {{"fill_ms", fill}, {"tracks", tracks}});
    } else {
        invocation.output << text;
    }
}

} // namespace sundrift::app
