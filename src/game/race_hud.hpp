#pragma once

#include "sundrift/game/race.hpp"
#include "sundrift/render/minimap.hpp"
#include "sundrift/render/panels.hpp"
#include "sundrift/render/road_projector.hpp"

namespace sundrift::game {

/// Tells the player how the race is going: the instruments, the map, and a banner for each piece of news.
class RaceHud {
public:
    /// The race must outlive it.
    explicit RaceHud(const Race& race);

    /// Call after each of the race's ticks.
    void tick();

    /// `time` is the race time of the frame, and `tilt` the steering to show.
    void draw(const render::Canvas& canvas, double time, Tilt tilt);

private:
    void announce(const sim::Event& event);
    void draw_map(const render::Canvas& canvas, Colour accent);

    const Race& race_;
    render::Minimap minimap_;
    render::Banner banner_;
    std::vector<render::MapMarker> markers_;
};

/// Draws the driving line, the checkpoints and every driver's target over the road.
void draw_overlay(const render::Canvas& canvas, const Race& race, const render::RoadProjector& projector);

/// The words for how the player's race ended, such as "YOU WIN!".
std::string verdict(const Race& race);

} // namespace sundrift::game
