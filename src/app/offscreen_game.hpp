#pragma once

#include "sundrift/game/game.hpp"
#include "sundrift/raster/rasteriser.hpp"

#include <chrono>

namespace sundrift::app {

/// The game on one race, drawn into an image instead of a window.
class OffscreenGame {
public:
    OffscreenGame(const game::Content& content, const render::Art& art, const game::RaceRequest& request,
                  game::Presentation presentation, PixelSize size, int threads);

    game::Settings& settings() { return profile_.settings; }

    /// Plays on until the picture would show this race time. It cannot go back.
    void seek(double race_time);

    /// Draws the present moment, and gives the seconds that took.
    double draw();

    const Image& image() const { return image_; }
    /// What `draw` last painted.
    const render::DrawList& list() const { return list_; }
    const game::Race& race() const { return *game_.latest_race(); }

private:
    game::Profile profile_{std::nullopt};
    game::Game game_;
    raster::Rasteriser rasteriser_;
    render::DrawList list_;
    Image image_;
    std::chrono::nanoseconds played_{0};
};

} // namespace sundrift::app
