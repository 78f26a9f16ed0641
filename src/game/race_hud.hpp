#pragma once

#include "praise.hpp"
#include "race_news.hpp"
#include "splits.hpp"
#include "sundrift/core/tilt.hpp"
#include "sundrift/render/minimap.hpp"
#include "sundrift/render/panels.hpp"
#include "sundrift/render/view_options.hpp"
#include "sundrift/track/itinerary.hpp"

namespace sundrift::game {

/// What the HUD shows of the controls, which the race knows nothing about.
struct Hands {
    Tilt tilt;
    bool by_motion = false;
    std::string boost; ///< the names of the controls; empty for a computer driver
    std::string shift;
    std::string fire;
};

/// Tells one entrant how its race is going: the instruments, the map, the boards and the news.
class RaceHud {
public:
    /// What the feed refers to must outlive it, as must the options.
    RaceHud(const RaceFeed& race, const render::ViewOptions& options, std::size_t entrant);

    /// Call after each of the race's ticks, forwards or back.
    void tick(const replay::Ghost* ghost = nullptr);
    /// From now on the map's pointer faces whoever leads, and not the next gate.
    void point_at_the_leader() { points_at_leader_ = true; }
    /// For a HUD that joins a race part of the way through.
    void recall(const Splits& splits) { splits_ = splits; }

    /// `time` is the race time of the frame. With no hands, it shows how the car is being steered.
    void draw(const render::Canvas& canvas, double time, const std::optional<Hands>& hands = std::nullopt,
              render::HudStyle style = render::HudStyle::full);
    /// The map alone: of the tour, or else of the one road.
    void draw_whereabouts(const render::Canvas& canvas, Colour accent);

    const Splits& splits() const { return splits_; }
    /// Of the landscape that the car is in.
    Colour accent() const;

private:
    const sim::Entrant& shown() const { return race_.state.entrants[entrant_]; }
    render::Readouts readouts(const Phrasebook& words, double time, render::HudStyle style) const;
    void draw_instruments(const render::Canvas& canvas, double time, const Hands& hands,
                          render::HudStyle style) const;
    void draw_boards(const render::Canvas& canvas, const Hands& hands);
    void draw_compact_boards(const render::Canvas& canvas);
    /// Draws the lines that `board_` has gathered, and empties it.
    void draw_board(const render::Canvas& canvas, render::Align side, float top,
                    render::HudStyle style = render::HudStyle::full);
    void draw_route(const render::Canvas& canvas, Colour accent) const;
    /// Tells whether there is a fork to give notice of.
    bool draw_fork_notice(const render::Canvas& canvas) const;
    void draw_map(const render::Canvas& canvas, Colour accent);

    RaceFeed race_;
    const render::ViewOptions& options_;
    std::size_t entrant_;
    track::Route route_;
    track::Itinerary itinerary_; ///< of `route_`
    render::Minimap minimap_;
    RaceNews news_;
    PraiseList praise_;
    Splits splits_;
    std::vector<render::BoardLine> board_; ///< kept for its room, so that a frame need not allocate
    std::optional<render::GhostGap> ghost_gap_;
    std::optional<render::MapMarker> ghost_marker_;
    bool points_at_leader_ = false;
    std::vector<render::MapMarker> markers_;
};

} // namespace sundrift::game
