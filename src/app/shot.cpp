#include "commands.hpp"
#include "json_output.hpp"
#include "offscreen_game.hpp"
#include "race_outputs.hpp"
#include "sundrift/platform/images.hpp"

#include <fmt/format.h>

#include <charconv>

namespace sundrift::app {
namespace {

/// The name of one frame, from a pattern with one `%d` or `%03d` in it.
std::string frame_file(const std::string& pattern, int frame) {
    constexpr std::size_t most_width_digits = 2;
    const std::size_t start = pattern.find('%');
    const std::size_t end =
        start == std::string::npos ? start : pattern.find_first_not_of("0123456789", start + 1);
    if (end == std::string::npos || pattern[end] != 'd' || end - start - 1 > most_width_digits ||
        pattern.find('%', end) != std::string::npos) {
        throw UsageError(fmt::format("--out: with --frames it needs one frame number in it, as in f%03d.png, "
                                     "not \"{}\"",
                                     pattern));
    }
    int width = 0;
    std::from_chars(pattern.data() + start + 1, pattern.data() + end, width);
    return fmt::format("{}{:0{}}{}", pattern.substr(0, start), frame, std::max(1, width),
                       pattern.substr(end + 1));
}

} // namespace

void shot(const Invocation& invocation, const ShotFlags& flags) {
    std::vector<std::string> files;
    for (int frame = 0; frame < flags.frames.value_or(1); ++frame) {
        files.push_back(flags.frames ? frame_file(flags.out, frame) : flags.out);
    }
    const game::RaceRequest request = headless_request_for(invocation, flags.race);
    const render::Art art(invocation.content.assets, platform::load_image);
    OffscreenGame game(invocation.content, art, request, {!flags.no_hud, flags.overlay, flags.race.viewpoint},
                       flags.size, 0);
    game.settings().race.split = flags.race.split.value_or(game::Split::stacked);
    for (std::size_t frame = 0; frame < files.size(); ++frame) {
        game.seek(flags.time + static_cast<double>(frame) / flags.fps);
        if (flags.overlay && frame == 0) {
            game.draw(); // gives the overlay a frame time to show
        }
        game.draw();
        platform::save_png(files[frame], game.image());
    }
    write_outputs(flags.race, game.race());
    if (invocation.json) {
        print(invocation.output, {{"files", files}});
    }
}

} // namespace sundrift::app
