#include "result_tables.hpp"

#include "sundrift/render/hud.hpp"
#include "sundrift/track/itinerary.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sundrift::game {
namespace {

using render::TableRow;

constexpr int most_places_shown = 8;

std::string time_or_status(const Phrasebook& words, const sim::Standing& standing) {
    switch (standing.status) {
    case sim::Status::finished:
        return render::clock_text(standing.ended_at);
    case sim::Status::time_up:
        return words("hud.news.time_up");
    case sim::Status::racing:
        break;
    }
    return words("results.racing");
}

/// The first few places, with the player's as the last row if it is lower.
std::vector<TableRow> places(const Phrasebook& words, const Race& race) {
    const std::vector<sim::Entrant>& entrants = race.state().entrants;
    const int shown = std::min(most_places_shown, static_cast<int>(entrants.size()));
    std::vector<TableRow> rows;
    for (int row = 1; row <= shown; ++row) {
        const int place = row == shown ? std::max(row, race.own().standing.place) : row;
        const auto entrant =
            std::ranges::find(entrants, place, [](const sim::Entrant& each) { return each.standing.place; });
        const sim::Entry& entry = race.setup().entries[static_cast<std::size_t>(entrant - entrants.begin())];
        rows.push_back({words.ordinal(place), entry.player ? words("results.you") : entry.name,
                        time_or_status(words, entrant->standing), entry.player});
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

std::vector<TableRow> figures(const Phrasebook& words, const Race& race) {
    const auto& [car, standing] = race.own();
    const sim::RaceSetup& setup = race.setup();
    std::vector<TableRow> rows;
    if (standing.status == sim::Status::finished) {
        rows.push_back({"", words("results.time"), render::clock_text(standing.ended_at)});
    } else {
        rows.push_back({"", words("results.distance"), fmt::format("{}%", percent_covered(setup, car))});
    }
    rows.push_back({"", words("results.collisions"), fmt::format("{}", standing.collisions)});
    rows.push_back(
        {"", words("results.off_road"), render::clock_text(standing.offroad_ticks * tick_seconds)});
    if (setup.mode == sim::Mode::arcade) {
        const auto add = [&rows](std::string label, double points) {
            rows.push_back({"", std::move(label), fmt::format("+{}", sim::Score::shown(points))});
        };
        add(words("results.speed"), standing.score.speed);
        add(words("results.overtakes"), standing.score.overtakes);
        add(words("results.drifts"), standing.score.drifts);
        add(*standing.clock > 0 ? words("results.seconds_left", words.decimal(*standing.clock, 1))
                                : words("results.no_time_left"),
            standing.score.time_left);
        rows.push_back({"", words("results.score"), std::to_string(standing.score.total()), true});
    }
    return rows;
}

} // namespace

std::vector<TableRow> result_rows(const Phrasebook& words, const Race& race) {
    return race.setup().entries.size() > 1 ? places(words, race) : figures(words, race);
}

const std::string& stage_reached(const Race& race) {
    return std::ranges::find(race.setup().course.roads(), race.stages_reached().back(), &track::Road::id)
        ->name;
}

} // namespace sundrift::game
