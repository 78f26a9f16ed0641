#include "race_hud.hpp"

#include "race_boards.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/render/hud.hpp"
#include "sundrift/render/route_map.hpp"
#include "sundrift/sim/car_physics.hpp"

#include <fmt/format.h>

namespace sundrift::game {
namespace {

constexpr double fork_notice = 520; // m before a nose
constexpr double fork_notice_fade = 40;

constexpr float board_top = 124;
constexpr float compact_board_top = 116;
constexpr float board_under_score = 190;
constexpr std::size_t splits_shown = 4;

std::string gear_text(const Phrasebook& words, const sim::Engine& engine) {
    if (engine.lever == sim::Lever::automatic) {
        return std::to_string(engine.gear);
    }
    return words(engine.lever == sim::Lever::low ? "hud.low_gear" : "hud.high_gear");
}

/// A car's place on the map of the start road. Before that road or beyond it, it waits at the end.
Vec3 place_on_map(const sim::RaceSetup& setup, const track::Position& position) {
    const track::Road& road = setup.start_road();
    const double end = position.leg < 0 ? 0 : road.length;
    return road.at(position.road == track::Course::start ? position.distance : end).centre;
}

} // namespace

RaceHud::RaceHud(const RaceFeed& race, const render::ViewOptions& options, std::size_t entrant)
    : race_(race), options_(options), entrant_(entrant), route_(shown().car.route),
      itinerary_(track::itinerary_of(race.setup.course, route_)), minimap_(race.setup.start_road()) {}

void RaceHud::tick(const replay::Ghost* ghost) {
    const auto& [car, standing] = shown();
    if (route_.bits() != car.route.bits()) {
        route_ = car.route;
        itinerary_ = track::itinerary_of(race_.setup.course, route_);
    }
    news_.follow(race_, entrant_);
    praise_.tick(shown(), entrant_, race_.events);
    splits_.follow(race_, entrant_, ghost);
    if (ghost != nullptr) {
        const double behind = standing.status == sim::Status::finished
                                  ? standing.ended_at - ghost->standing().ended_at
                                  : ghost->lead_over(standing.distance, race_.state.time());
        ghost_gap_ = {behind, ghost->verified()};
        ghost_marker_ = {place_on_map(race_.setup, ghost->car().position), render::palette::navy};
    }
}

Colour RaceHud::accent() const {
    return race_.setup.course.road(shown().car.position.road).theme->accent;
}

render::Readouts RaceHud::readouts(const Phrasebook& words, double time, render::HudStyle style) const {
    const sim::RaceSetup& setup = race_.setup;
    const auto& [car, standing] = shown();
    const track::Road& road = setup.course.road(standing.next_gate.road);
    const std::size_t stage = itinerary_.stage_of(car.position.leg);
    const bool compact = style == render::HudStyle::compact;
    render::Readouts read{
        .track_name = itinerary_.stages[stage]->name,
        .race_time = standing.status == sim::Status::racing ? time : standing.ended_at,
        .clock = standing.clock,
        .gate = {static_cast<int>(standing.next_gate.index) + 1, static_cast<int>(road.checkpoints.size())},
        .caption = compact ? name_of(words, setup, entrant_) : "",
        .style = style,
    };
    if (setup.mode == sim::Mode::pursuit) {
        read.caption = words("title.pursuit");
        return read;
    }
    if (itinerary_.stages.size() > 1) {
        read.stage = {static_cast<int>(stage) + 1, static_cast<int>(itinerary_.stages.size())};
    }
    if (setup.rules().scored && !compact) {
        read.score = standing.score.total();
    }
    if (setup.entries.size() > 1) {
        read.place = {standing.place, static_cast<int>(setup.entries.size())};
    }
    if (road.closed && race_.state.tick > 0) { // on the grid it would cover the gantry
        read.lap = {standing.next_gate.leg + 1, setup.laps};
    }
    return read;
}

void RaceHud::draw_route(const render::Canvas& canvas, Colour accent) const {
    const track::Position& position = shown().car.position;
    const std::size_t stage = itinerary_.stage_of(position.leg);
    const double along = position.distance / race_.setup.course.road(position.road).length;
    const double share =
        std::clamp(position.leg - itinerary_.legs[stage] + along, stage == 0 ? 0.0 : -1.0, 1.0);
    render::draw_route_map(canvas,
                           {static_cast<int>(itinerary_.stages.size()),
                            std::span(itinerary_.forks).first(stage), static_cast<float>(share)},
                           shown().car.livery.paint, accent);
}

bool RaceHud::draw_fork_notice(const render::Canvas& canvas) const {
    const track::Position& position = shown().car.position;
    const track::Road& road = race_.setup.course.road(position.road);
    const double to_nose = road.length - position.distance;
    if (road.signboards.empty() || to_nose > fork_notice || shown().standing.status != sim::Status::racing) {
        return false;
    }
    const auto way = [&road](track::Side side) -> std::string_view {
        return std::ranges::find(road.signboards, side, &track::Signboard::side)->name;
    };
    const double opacity = ramp(fork_notice, fork_notice - fork_notice_fade, to_nose);
    render::draw_fork_choice(canvas, {way(track::Side::left), way(track::Side::right)},
                             track::side_of(position.offset), static_cast<float>(opacity));
    return true;
}

void RaceHud::draw_map(const render::Canvas& canvas, Colour accent) {
    const sim::RaceSetup& setup = race_.setup;
    markers_.clear();
    for (const sim::Entrant& entrant : race_.state.entrants) {
        markers_.push_back({place_on_map(setup, entrant.car.position), entrant.car.livery.paint});
    }
    if (ghost_marker_) {
        markers_.push_back(*ghost_marker_);
    }
    const sim::NextGate& gate = shown().standing.next_gate;
    const std::size_t leader = entrant_in(race_.state, 1);
    const bool chases = (points_at_leader_ || setup.mode == sim::Mode::pursuit) && leader != entrant_;
    minimap_.draw(canvas, markers_, markers_[entrant_],
                  chases ? markers_[leader].position
                         : setup.course.road(gate.road).checkpoints[gate.index].position,
                  accent);
}

void RaceHud::draw_whereabouts(const render::Canvas& canvas, Colour accent) {
    if (itinerary_.stages.size() > 1) {
        draw_route(canvas, accent);
    } else {
        draw_map(canvas, accent);
    }
}

void RaceHud::draw_instruments(const render::Canvas& canvas, double time, const Hands& hands,
                               render::HudStyle style) const {
    const sim::Car& car = shown().car;
    const bool wrong_gear = sim::in_wrong_gear(car, race_.setup.entries[entrant_].handling);
    const render::Dashboard dashboard{car.speed.value,
                                      static_cast<float>(car.engine.revs.value),
                                      gear_text(canvas.words(), car.engine),
                                      wrong_gear ? std::string_view(hands.shift) : "",
                                      static_cast<float>(hands.tilt.angle),
                                      hands.by_motion};
    (style == render::HudStyle::full ? render::draw_dashboard
                                     : render::draw_compact_dashboard)(canvas, dashboard, accent());
    render::draw_boost_gauge(canvas,
                             {static_cast<float>(car.boost.charge),
                              static_cast<float>(sim::Boost::least_charge), car.boost.lit, hands.boost},
                             time, style);
}

void RaceHud::draw_boards(const render::Canvas& canvas, const Hands& hands) {
    if (race_.setup.mode == sim::Mode::pursuit) {
        draw_pursuit(canvas, race_, hands.fire, accent());
        return;
    }
    if (ghost_gap_) {
        render::draw_ghost_gap(canvas, *ghost_gap_, accent());
    }
    add_neighbours(board_, canvas.words(), race_, entrant_);
    draw_board(canvas, render::Align::left, race_.setup.rules().scored ? board_under_score : board_top);
    splits_.add_lines(board_, canvas.words(), splits_shown);
    draw_board(canvas, render::Align::right, board_top);
}

void RaceHud::draw_compact_boards(const render::Canvas& canvas) {
    add_neighbours(board_, canvas.words(), race_, entrant_);
    draw_board(canvas, render::Align::left, compact_board_top, render::HudStyle::compact);
    splits_.add_lines(board_, canvas.words(), 1);
    for (render::BoardLine& line : board_) {
        line.note.clear();
    }
    if (race_.setup.rules().scored) {
        board_.push_back({canvas.say("results.score"), std::to_string(shown().standing.score.total())});
    }
    draw_board(canvas, render::Align::right, compact_board_top, render::HudStyle::compact);
}

void RaceHud::draw_board(const render::Canvas& canvas, render::Align side, float top,
                         render::HudStyle style) {
    render::draw_board(canvas, board_, side, top, style);
    board_.clear();
}

void RaceHud::draw(const render::Canvas& canvas, double time, const std::optional<Hands>& hands,
                   render::HudStyle style) {
    constexpr double slipstream_lines = 0.45; // beside the boost's
    const sim::Car& car = shown().car;
    const Hands shown_hands = hands.value_or(Hands{{car.input.steering() * Tilt::full_lock}});
    const double rush = std::max(car.boost.thrust.value, slipstream_lines * car.slipstream.value);
    render::draw_speed_lines(canvas, static_cast<float>(rush * options_.flashes), white, time);
    render::draw_readouts(canvas, readouts(canvas.words(), time, style), accent());
    draw_instruments(canvas, time, shown_hands, style);
    const bool full = style == render::HudStyle::full;
    if (full) {
        draw_boards(canvas, shown_hands);
        render::draw_praise(canvas, praise_.lines());
    } else {
        draw_compact_boards(canvas);
    }
    if (!draw_fork_notice(canvas) || full) {
        draw_whereabouts(canvas, accent());
    }
    news_.draw(canvas, race_, time, style);
}

} // namespace sundrift::game
