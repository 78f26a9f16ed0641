#include "menu.hpp"
#include "race_sound.hpp"
#include "sundrift/render/hud.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sundrift::game {
namespace {

using input::Action;
using render::TableRow;

// The brake key also works menus, so a player who is still driving must not dismiss the results unseen.
constexpr int deaf_ticks = ticks_per_second / 2;
constexpr int most_places_shown = 8;
constexpr float engine_volume = 0.35F;
constexpr float dimming = 0.35F;

constexpr float heading_above_middle = 230;
constexpr float name_below_heading = 40;
constexpr float table_below_heading = 64;
constexpr float menu_gap = 20;

std::string time_or_status(const sim::Standing& standing) {
    switch (standing.status) {
    case sim::Status::finished:
        return render::clock_text(standing.ended_at);
    case sim::Status::time_up:
        return "TIME UP";
    case sim::Status::racing:
        break;
    }
    return "RACING";
}

/// The first few places, with the player's as the last row if it is lower.
std::vector<TableRow> places(const Race& race) {
    const std::vector<sim::Entrant>& entrants = race.state().entrants;
    const int shown = std::min(most_places_shown, static_cast<int>(entrants.size()));
    std::vector<TableRow> rows;
    for (int row = 1; row <= shown; ++row) {
        const int place = row == shown ? std::max(row, race.own().standing.place) : row;
        const auto entrant =
            std::ranges::find(entrants, place, [](const sim::Entrant& each) { return each.standing.place; });
        const sim::Entry& entry = race.setup().entries[static_cast<std::size_t>(entrant - entrants.begin())];
        rows.push_back({render::ordinal_text(place), entry.player ? "YOU" : entry.name,
                        time_or_status(entrant->standing), entry.player});
    }
    return rows;
}

/// Of the laps, or of the route as far as it had been chosen. It is never 100.
int percent_covered(const sim::RaceSetup& setup, const sim::Car& car) {
    const track::Course& course = setup.course;
    const int legs =
        setup.start_road().closed ? setup.laps : track::itinerary_of(course, car.route).legs.back() + 1;
    double covered = 0;
    double whole = 0;
    for (track::Position position; position.leg < legs; ++position.leg) {
        const double length = course.road(position.road).length;
        whole += length;
        covered += position.leg < car.position.leg    ? length
                   : position.leg == car.position.leg ? car.position.distance
                                                      : 0;
        position.road = course.exit(position, car.route).to;
    }
    return std::min(99, static_cast<int>(100 * covered / whole));
}

const std::string& stage_reached(const Race& race) {
    const sim::Car& car = race.own().car;
    const track::Itinerary itinerary = track::itinerary_of(race.setup().course, car.route);
    return itinerary.stages[itinerary.stage_of(car.position.leg)]->name;
}

std::vector<TableRow> figures(const Race& race) {
    const auto& [car, standing] = race.own();
    const sim::RaceSetup& setup = race.setup();
    std::vector<TableRow> rows;
    if (standing.status == sim::Status::finished) {
        rows.push_back({"", "TIME", render::clock_text(standing.ended_at)});
    } else {
        rows.push_back({"", "DISTANCE COVERED", fmt::format("{}%", percent_covered(setup, car))});
    }
    if (standing.status == sim::Status::finished && standing.clock) {
        rows.push_back({"", "TIME TO SPARE", render::clock_text(*standing.clock)});
    }
    rows.push_back({"", "COLLISIONS", fmt::format("{}", standing.collisions)});
    rows.push_back({"", "OFF THE ROAD", render::clock_text(standing.offroad_ticks * tick_seconds)});
    if (setup.mode == sim::Mode::arcade) {
        rows.push_back({"", "SCORE", fmt::format("{}", standing.points())});
    }
    return rows;
}

/// How the race ended, while it runs on behind and the rivals come in.
class ResultsScreen final : public Screen {
public:
    explicit ResultsScreen(Shared& common)
        : Screen(common), menu_(common, {
                                            {{"RACE AGAIN"}, [this] { return race_again(); }},
                                            {{"QUIT TO TITLE"}, [this] { return leave(); }},
                                        }) {}

    Transition act(Action action) override {
        if (ticks_ < deaf_ticks) {
            return std::nullopt;
        }
        if (action == Action::escape || action == Action::back) {
            shared().cues.push_back({audio::Cue::menu_back});
            return leave();
        }
        return action == Action::restart ? race_again() : menu_.act(action);
    }

    Transition tick(CarInput /*input*/) override {
        ticks_ = std::min(deaf_ticks, ticks_ + 1);
        staged().tick();
        return std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        draw_world(staged(), target);
        if (!shared().layers.hud) {
            return;
        }
        const Race& race = staged().race;
        const render::Canvas canvas(shared().art, target.view, target.list);
        const bool out_of_time = race.own().standing.status == sim::Status::time_up;
        const float top = canvas.centre().y - heading_above_middle;
        render::dim(canvas, dimming * static_cast<float>(ticks_) / deaf_ticks);
        staged().hud.draw_whereabouts(canvas, staged().accent());
        render::draw_heading(canvas, verdict(race.setup(), race.own().standing), top,
                             out_of_time ? render::inks::alarm : render::inks::gold);
        canvas.text(stage_reached(race), {canvas.centre().x, top + name_below_heading},
                    {.size = 18, .align = render::Align::centre, .max_width = canvas.width() / 2});
        const float below =
            render::draw_table(canvas, race.setup().entries.size() > 1 ? places(race) : figures(race),
                               top + table_below_heading, staged().accent());
        menu_.draw(canvas, below + menu_gap, staged().accent());
    }

    void listen(audio::Soundscape& sound) const override {
        sound.car = car_sound(staged().race, player);
        sound.car.volume = engine_volume;
    }

private:
    Transition race_again() { return race_screen(shared(), staged().race.request()); }
    Transition leave() { return title_screen(shared()); }

    Menu menu_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Screen> results_screen(Shared& shared) {
    return std::make_unique<ResultsScreen>(shared);
}

} // namespace sundrift::game
