#include "race_hud.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/render/hud.hpp"
#include "sundrift/render/route_map.hpp"
#include "sundrift/sim/car_physics.hpp"

#include <fmt/core.h>

namespace sundrift::game {
namespace {

using sim::EventKind;

// The countdown sits below the start gantry, and news in the sky, where it hides nothing that matters.
constexpr render::BannerStyle countdown{.size = 96, .above_middle = 100, .seconds = 1};
constexpr render::BannerStyle news{.size = 40, .above_middle = 180, .seconds = 1.8};
constexpr render::BannerStyle ending{.size = 72, .above_middle = 150, .seconds = 10};

constexpr double fork_notice = 520; // m before a nose
constexpr double fork_notice_fade = 40;

render::Readouts readouts_of(const sim::RaceSetup& setup, const sim::Entrant& entrant,
                             const track::Itinerary& itinerary, double time) {
    const sim::Standing& standing = entrant.standing;
    const track::Road& road = setup.course.road(standing.next_gate.road);
    const std::size_t stage = itinerary.stage_of(entrant.car.position.leg);
    render::Readouts readouts{
        .track_name = itinerary.stages[stage]->name,
        .race_time = standing.status == sim::Status::racing ? time : standing.ended_at,
        .clock = standing.clock,
        .gate = {static_cast<int>(standing.next_gate.index) + 1, static_cast<int>(road.checkpoints.size())},
    };
    if (itinerary.stages.size() > 1) {
        readouts.stage = {static_cast<int>(stage) + 1, static_cast<int>(itinerary.stages.size())};
    }
    if (setup.mode == sim::Mode::arcade) {
        readouts.score = standing.score.total();
    }
    if (setup.entries.size() > 1) {
        readouts.place = {standing.place, static_cast<int>(setup.entries.size())};
    }
    if (road.closed) {
        readouts.lap = {standing.next_gate.leg + 1, setup.laps};
    }
    return readouts;
}

bool is_news(EventKind kind, const sim::Standing& standing) {
    return kind == EventKind::countdown || kind == EventKind::green_light || kind == EventKind::lap ||
           kind == EventKind::finish || kind == EventKind::time_up ||
           (kind == EventKind::checkpoint && standing.clock);
}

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

RaceHud::RaceHud(const Race& race, std::size_t entrant)
    : race_(race), entrant_(entrant), itinerary_(track::itinerary_of(race.setup().course, route_)),
      minimap_(race.setup().start_road()) {}

void RaceHud::draw_news(const render::Canvas& canvas, double time) const {
    if (!news_) {
        return;
    }
    const sim::Standing& standing = shown().standing;
    const auto show = [&](std::string words, std::string detail, const render::BannerStyle& style) {
        const render::Ink ink = news_->kind == EventKind::time_up ? render::inks::alarm : render::inks::gold;
        render::draw_banner(canvas, {std::move(words), std::move(detail), style, ink, news_began_}, time);
    };
    if (news_->kind == EventKind::countdown) {
        show(fmt::format("{:.0f}", news_->amount), "", countdown);
    } else if (news_->kind == EventKind::green_light) {
        show(canvas.say("hud.news.go"), "", countdown);
    } else if (news_->kind == EventKind::checkpoint) {
        show(canvas.say("hud.news.checkpoint"),
             canvas.say("hud.news.seconds_added", canvas.words().decimal(news_->amount, 0)), news);
    } else if (news_->kind == EventKind::lap) {
        const int lap = standing.next_gate.leg + 1;
        show(canvas.say(lap == race_.setup().laps ? "hud.news.final_lap" : "hud.news.lap", lap),
             render::clock_text(news_->amount), news);
    } else {
        show(verdict(canvas.words(), race_.setup(), standing), "", ending);
    }
}

void RaceHud::tick() {
    if (route_.bits() != shown().car.route.bits()) {
        route_ = shown().car.route;
        itinerary_ = track::itinerary_of(race_.setup().course, route_);
    }
    for (const sim::Event& event : race_.events()) {
        if (event.entrant == entrant_ && is_news(event.kind, shown().standing)) {
            news_ = event;
            news_began_ = race_.state().time();
        }
    }
    praise_.tick(shown(), entrant_, race_.events());
}

void RaceHud::draw_route(const render::Canvas& canvas, Colour accent) const {
    const track::Position& position = shown().car.position;
    const std::size_t stage = itinerary_.stage_of(position.leg);
    const double along = position.distance / race_.setup().course.road(position.road).length;
    const double share =
        std::clamp(position.leg - itinerary_.legs[stage] + along, stage == 0 ? 0.0 : -1.0, 1.0);
    render::draw_route_map(canvas,
                           {static_cast<int>(itinerary_.stages.size()),
                            std::span(itinerary_.forks).first(stage), static_cast<float>(share)},
                           shown().car.livery.paint, accent);
}

void RaceHud::draw_fork_notice(const render::Canvas& canvas) const {
    const track::Position& position = shown().car.position;
    const track::Road& road = race_.setup().course.road(position.road);
    const double to_nose = road.length - position.distance;
    if (road.signboards.empty() || to_nose > fork_notice || shown().standing.status != sim::Status::racing) {
        return;
    }
    const auto name_of = [&road](track::Side side) -> std::string_view {
        return std::ranges::find(road.signboards, side, &track::Signboard::side)->name;
    };
    const double opacity = ramp(fork_notice, fork_notice - fork_notice_fade, to_nose);
    render::draw_fork_choice(canvas, {name_of(track::Side::left), name_of(track::Side::right)},
                             track::side_of(position.offset), static_cast<float>(opacity));
}

void RaceHud::draw_map(const render::Canvas& canvas, Colour accent) {
    const sim::RaceSetup& setup = race_.setup();
    markers_.clear();
    for (const sim::Entrant& entrant : race_.state().entrants) {
        markers_.push_back({place_on_map(setup, entrant.car.position), entrant.car.livery.paint});
    }
    const sim::NextGate& gate = shown().standing.next_gate;
    minimap_.draw(canvas, markers_, markers_[entrant_],
                  setup.course.road(gate.road).checkpoints[gate.index].position, accent);
}

void RaceHud::draw_whereabouts(const render::Canvas& canvas, Colour accent) {
    if (itinerary_.stages.size() > 1) {
        draw_route(canvas, accent);
    } else {
        draw_map(canvas, accent);
    }
}

void RaceHud::draw(const render::Canvas& canvas, double time, const Hands& hands) {
    constexpr double slipstream_lines = 0.45; // beside the boost's
    const sim::Car& car = shown().car;
    const Colour accent = race_.setup().course.road(car.position.road).theme->accent;
    const double rush = std::max(car.boost.thrust.value, slipstream_lines * car.slipstream.value);
    render::draw_speed_lines(canvas, static_cast<float>(rush), white, time);
    render::draw_readouts(canvas, readouts_of(race_.setup(), shown(), itinerary_, time), accent);
    const bool wrong_gear = sim::in_wrong_gear(car, race_.setup().entries[entrant_].handling);
    render::draw_dashboard(canvas,
                           {car.speed.value, static_cast<float>(car.engine.revs.value),
                            gear_text(canvas.words(), car.engine), wrong_gear ? hands.shift : "",
                            static_cast<float>(hands.tilt.angle), hands.by_motion},
                           accent);
    render::draw_boost_gauge(canvas,
                             {static_cast<float>(car.boost.charge),
                              static_cast<float>(sim::Boost::least_charge), car.boost.lit, hands.boost},
                             time);
    render::draw_praise(canvas, praise_.lines());
    draw_whereabouts(canvas, accent);
    draw_fork_notice(canvas);
    draw_news(canvas, time);
}

std::string verdict(const Phrasebook& words, const sim::RaceSetup& setup, const sim::Standing& standing) {
    if (standing.status == sim::Status::time_up) {
        return words("hud.news.time_up");
    }
    if (setup.entries.size() == 1) {
        return words(setup.mode == sim::Mode::arcade ? "hud.news.goal" : "hud.news.finish");
    }
    return standing.place == 1 ? words("hud.news.win")
                               : words("hud.news.place", words.ordinal(standing.place));
}

} // namespace sundrift::game
