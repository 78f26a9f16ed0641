#include "result_tables.hpp"

#include "race_boards.hpp"
#include "race_news.hpp"
#include "record_words.hpp"
#include "sundrift/render/hud.hpp"
#include "sundrift/track/itinerary.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sundrift::game {
namespace {

using render::TableRow;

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

std::vector<TableRow> places(const Phrasebook& words, const Race& race) {
    std::vector<TableRow> rows;
    for (const std::size_t entrant : notable_entrants(race.feed(), race.setup().entries.size())) {
        const sim::Standing& standing = race.state().entrants[entrant].standing;
        rows.push_back({words.ordinal(standing.place), name_of(words, race.setup(), entrant),
                        time_or_status(words, standing), race.setup().entries[entrant].player});
        if (race.setup().rules().scored && race.setup().entries[entrant].player) {
            rows.back().note = std::to_string(standing.score.total());
        }
    }
    return rows;
}

std::vector<TableRow> case_report(const Phrasebook& words, const Race& race) {
    const sim::Pursuit& pursuit = race.state().pursuit;
    return {{"", words("cases.wanted"), race.setup().entries.back().name},
            {"", words("results.damage"), fmt::format("{}%", static_cast<int>(100 * pursuit.damage))},
            {"", words("results.rockets"), std::to_string(pursuit.rockets_fired)},
            {"", words("results.time"),
             marked(render::clock_text(race.own().standing.ended_at), race.assists_used()), true}};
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
        if (position.leg <= car.position.leg) {
            covered += position.leg < car.position.leg ? length : car.position.distance;
        }
        position.road = course.exit(position, car.route).to;
    }
    return std::min(99, static_cast<int>(100 * covered / whole));
}

std::vector<TableRow> figures(const Phrasebook& words, const Race& race) {
    const auto& [car, standing] = race.own();
    const sim::RaceSetup& setup = race.setup();
    std::vector<TableRow> rows;
    if (standing.status == sim::Status::finished) {
        rows.push_back({"", words("results.time"),
                        marked(render::clock_text(standing.ended_at), race.assists_used()),
                        !setup.rules().scored});
    } else {
        rows.push_back({"", words("results.distance"), fmt::format("{}%", percent_covered(setup, car))});
    }
    rows.push_back({"", words("results.collisions"), fmt::format("{}", standing.collisions)});
    rows.push_back(
        {"", words("results.off_road"), render::clock_text(standing.offroad_ticks * tick_seconds)});
    if (setup.rules().scored) {
        const auto add = [&rows](std::string label, double points) {
            rows.push_back({"", std::move(label), fmt::format("+{}", sim::Score::shown(points))});
        };
        add(words("results.speed"), standing.score.speed);
        add(words("results.overtakes"), standing.score.overtakes);
        add(words("results.drifts"), standing.score.drifts);
        const double clock = standing.clock.value_or(0);
        add(clock > 0 ? words("results.seconds_left", words.decimal(clock, 1))
                      : words("results.no_time_left"),
            standing.score.time_left);
        rows.push_back({"", words("results.score"), std::to_string(standing.score.total()), true});
    }
    return rows;
}

} // namespace

std::vector<TableRow> result_rows(const Phrasebook& words, const Race& race) {
    if (race.setup().mode == sim::Mode::pursuit) {
        return case_report(words, race);
    }
    return race.setup().entries.size() > 1 ? places(words, race) : figures(words, race);
}

std::vector<TableRow> split_rows(const Phrasebook& words, const Splits& splits) {
    constexpr std::size_t most_splits = 4;
    std::vector<TableRow> rows;
    std::vector<render::BoardLine> lines;
    splits.add_lines(lines, words, most_splits);
    rows.reserve(lines.size());
    for (render::BoardLine& line : lines) {
        rows.push_back(
            {.label = std::move(line.label), .value = std::move(line.value), .note = std::move(line.note)});
    }
    return rows;
}

std::string outcome(const Phrasebook& words, const Race& race) {
    if (race.players() == 1) {
        return verdict(words, race.feed(), player);
    }
    const auto players = std::span(race.state().entrants).first(race.players());
    const auto best =
        std::ranges::min_element(players, {}, [](const sim::Entrant& each) { return each.standing.place; });
    return words(best->standing.place == 1 ? "results.wins" : "results.does_best",
                 name_of(words, race.setup(), static_cast<std::size_t>(best - players.begin())));
}

const std::string& stage_reached(const Race& race) {
    return std::ranges::find(race.setup().course.roads(), race.stages_reached().back(), &track::Road::id)
        ->name;
}

} // namespace sundrift::game
