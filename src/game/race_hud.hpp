#pragma once

#include "praise.hpp"
#include "sundrift/game/race.hpp"
#include "sundrift/render/minimap.hpp"
#include "sundrift/render/panels.hpp"
#include "sundrift/track/itinerary.hpp"

namespace sundrift::game {

/// What the HUD shows of the controls, which the race knows nothing about.
struct Hands {
    Tilt tilt;
    bool by_motion = false;
    std::string boost; ///< the names of the controls; empty for a computer driver
    std::string shift;
};

/// Tells one entrant how its race is going: the instruments, the map, and a banner for each piece of news.
class RaceHud {
public:
    /// The race must outlive it.
    RaceHud(const Race& race, std::size_t entrant);

    /// Call after each of the race's ticks.
    void tick();

    /// `time` is the race time of the frame.
    void draw(const render::Canvas& canvas, double time, const Hands& hands);
    /// The map alone: of the tour, or else of the one road.
    void draw_whereabouts(const render::Canvas& canvas, Colour accent);

private:
    const sim::Entrant& shown() const { return race_.state().entrants[entrant_]; }
    void draw_news(const render::Canvas& canvas, double time) const;
    void draw_route(const render::Canvas& canvas, Colour accent) const;
    void draw_fork_notice(const render::Canvas& canvas) const;
    void draw_map(const render::Canvas& canvas, Colour accent);

    const Race& race_;
    std::size_t entrant_;
    track::Route route_;
    track::Itinerary itinerary_; ///< of `route_`
    render::Minimap minimap_;
    std::optional<sim::Event> news_;
    double news_began_ = 0; ///< race time
    PraiseList praise_;
    std::vector<render::MapMarker> markers_;
};

/// The words for how an entrant's race ended, such as "YOU WIN!".
std::string verdict(const Phrasebook& words, const sim::RaceSetup& setup, const sim::Standing& standing);

} // namespace sundrift::game
