#include "race_news.hpp"

#include "sundrift/render/panels.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sundrift::game {
namespace {

using sim::EventKind;

// The countdown sits below the start gantry, and news in the sky, where it hides nothing that matters.
constexpr render::BannerStyle countdown{.size = 96, .above_middle = 100, .seconds = 1};
constexpr render::BannerStyle tidings{.size = 40, .above_middle = 180, .seconds = 1.8};
constexpr render::BannerStyle ending{.size = 72, .above_middle = 150, .seconds = 10};
constexpr float compact_size = 0.7F;
constexpr float compact_rise = 0.5F;

bool is_news(EventKind kind, const sim::Standing& standing) {
    return kind == EventKind::countdown || kind == EventKind::green_light || kind == EventKind::lap ||
           kind == EventKind::finish || kind == EventKind::time_up ||
           (kind == EventKind::checkpoint && standing.clock);
}

} // namespace

void RaceNews::follow(const RaceFeed& race, std::size_t entrant) {
    if (race.state.time() < began_) {
        news_.reset();
    }
    for (const sim::Event& event : race.events) {
        if (event.entrant == entrant && is_news(event.kind, race.state.entrants[entrant].standing)) {
            news_ = event;
            began_ = race.state.time();
        }
    }
}

void RaceNews::draw(const render::Canvas& canvas, const RaceFeed& race, double time,
                    render::HudStyle style) const {
    if (!news_) {
        return;
    }
    const auto show = [&](std::string words, std::string detail, render::BannerStyle banner) {
        if (style == render::HudStyle::compact) {
            banner.size *= compact_size;
            banner.above_middle *= compact_rise;
        }
        const render::Ink ink = news_->kind == EventKind::time_up ? render::inks::alarm : render::inks::gold;
        render::draw_banner(canvas, {std::move(words), std::move(detail), banner, ink, began_}, time);
    };
    if (news_->kind == EventKind::countdown) {
        show(fmt::format("{:.0f}", news_->amount), "", countdown);
    } else if (news_->kind == EventKind::green_light) {
        show(canvas.say("hud.news.go"), "", countdown);
    } else if (news_->kind == EventKind::checkpoint) {
        show(canvas.say("hud.news.checkpoint"),
             canvas.say("hud.news.seconds_added", canvas.words().decimal(news_->amount, 0)), tidings);
    } else if (news_->kind == EventKind::lap) {
        const int lap = race.state.entrants[news_->entrant].standing.next_gate.leg + 1;
        show(canvas.say(lap == race.setup.laps ? "hud.news.final_lap" : "hud.news.lap", lap),
             render::clock_text(news_->amount), tidings);
    } else {
        show(verdict(canvas.words(), race, news_->entrant), "", ending);
    }
}

std::string verdict(const Phrasebook& words, const RaceFeed& race, std::size_t entrant) {
    const sim::Standing& standing = race.state.entrants[entrant].standing;
    if (race.setup.mode == sim::Mode::pursuit) {
        return words(race.state.pursuit.damage >= 1 ? "hud.news.caught" : "hud.news.escaped");
    }
    if (standing.status == sim::Status::time_up) {
        return words("hud.news.time_up");
    }
    if (race.setup.entries.size() == 1) {
        return words(race.setup.rules().tours ? "hud.news.goal" : "hud.news.finish");
    }
    return standing.place == 1 && race.setup.entries[entrant].player
               ? words("hud.news.win")
               : words("hud.news.place", words.ordinal(standing.place));
}

std::string name_of(const Phrasebook& words, const sim::RaceSetup& setup, std::size_t entrant) {
    if (!setup.entries[entrant].player) {
        return setup.entries[entrant].name;
    }
    return std::ranges::count(setup.entries, true, &sim::Entry::player) > 1 ? words("hud.player", entrant + 1)
                                                                            : words("results.you");
}

} // namespace sundrift::game
