#include "offscreen_game.hpp"

namespace sundrift::app {

using Seconds = std::chrono::duration<double>;

OffscreenGame::OffscreenGame(const game::Content& content, const render::Art& art,
                             const game::RaceRequest& request, game::Presentation presentation,
                             PixelSize size, int threads)
    : game_(content, art, profile_, request, presentation), rasteriser_(threads), image_(size) {}

void OffscreenGame::seek(double race_time) {
    // A frame shows a moment between the last two ticks, so the game runs one tick ahead of its picture.
    const auto target = std::chrono::ceil<std::chrono::nanoseconds>(
        Seconds(race_time + sim::countdown_seconds + tick_seconds));
    while (played_ < target) {
        const auto step =
            std::min<std::chrono::nanoseconds>(target - played_, game::TickClock::longest_frame);
        game_.advance(step);
        played_ += step;
    }
}

double OffscreenGame::draw() {
    const auto began = std::chrono::steady_clock::now();
    game_.draw(image_.size, list_);
    rasteriser_.draw(list_, image_.view());
    const double seconds = Seconds(std::chrono::steady_clock::now() - began).count();
    game_.note_frame({.work = static_cast<float>(seconds)});
    return seconds;
}

} // namespace sundrift::app
