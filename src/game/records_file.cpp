#include "sundrift/game/records_file.hpp"

#include "sundrift/core/toml_string.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>
#include <sstream>

namespace sundrift::game {
namespace {

constexpr Limits any_count{0, std::numeric_limits<int>::max()};

std::string read_initials(const TomlValue& value) {
    if (value.text().size() != initials_length ||
        value.text().find_first_not_of(initials_alphabet) != std::string::npos) {
        value.fail(fmt::format("'{}' must be {} capitals or digits", value.key(), initials_length));
    }
    return value.text();
}

std::vector<std::string> read_names(const TomlValue& list) {
    std::vector<std::string> names;
    for (const TomlValue& name : list.list()) {
        names.push_back(name.text());
    }
    if (names.empty()) {
        list.fail(fmt::format("'{}' needs at least one name", list.key()));
    }
    return names;
}

sim::Difficulty read_difficulty(const TomlValue& table) {
    return static_cast<sim::Difficulty>(table.at("difficulty").choice(sim::difficulty_names));
}

AssistMarks read_assists(const TomlValue& table) {
    AssistMarks marks;
    for (const TomlValue& name : table.list_or_none("assists")) {
        marks.add(static_cast<Assist>(name.choice(assist_names)));
    }
    return marks;
}

HighScore read_score(const TomlValue& table) {
    table.allow_keys(
        {"initials", "points", "milliseconds", "finished", "difficulty", "car", "route", "assists"});
    return {
        .initials = read_initials(table.at("initials")),
        .points = table.at("points").integer(any_count),
        .milliseconds = table.at("milliseconds").integer(any_count),
        .finished = table.at("finished").flag(),
        .difficulty = read_difficulty(table),
        .car = table.at("car").text(),
        .route = read_names(table.at("route")),
        .assists = read_assists(table),
    };
}

std::string_view result_key(Contest contest) {
    return contest == Contest::cup ? "place" : "milliseconds";
}

RuleStamp read_stamp(const TomlValue& table) {
    constexpr int hexadecimal = 16;
    if (table.find("rules") == nullptr && table.find("road") == nullptr) {
        return {};
    }
    RuleStamp stamp{table.at("rules").integer({1, any_count.high})};
    const TomlValue& road = table.at("road");
    const char* end = road.text().data() + road.text().size();
    const auto read = std::from_chars(road.text().data(), end, stamp.road, hexadecimal);
    if (read.ec != std::errc{} || read.ptr != end) {
        road.fail("'road' must be up to 16 hexadecimal digits");
    }
    return stamp;
}

Best read_best(const TomlValue& table) {
    const auto contest = static_cast<Contest>(table.at("contest").choice(contest_names));
    table.allow_keys({"contest", "id", result_key(contest), "difficulty", "car", "rules", "road", "assists"});
    return {contest,
            table.at("id").text(),
            table.at(result_key(contest)).integer({1, any_count.high}),
            read_difficulty(table),
            table.at("car").text(),
            read_assists(table),
            read_stamp(table)};
}

CupRun read_cup_run(const TomlValue& table) {
    table.allow_keys({"cup", "revision", "difficulty", "races", "assists"});
    CupRun run{.cup = table.at("cup").text(),
               .revision = table.at("revision").integer({0, any_count.high - 1}),
               .difficulty = read_difficulty(table),
               .assists = read_assists(table)};
    for (const TomlValue& race : table.at("races").list()) {
        run.races.push_back(read_names(race));
    }
    return run;
}

template <class Items, class Write>
std::string toml_list(const Items& items, const Write& write) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "" : ", ") + write(item);
    }
    return '[' + text + ']';
}

std::string names_text(const std::vector<std::string>& names) {
    return toml_list(names, toml_string);
}

std::string difficulty_text(sim::Difficulty difficulty) {
    return toml_string(sim::difficulty_names[static_cast<std::size_t>(difficulty)]);
}

std::string row_text(const HighScore& score) {
    return fmt::format(
        "initials = {}, points = {}, milliseconds = {}, finished = {}, difficulty = {}, car = {}, route = {}",
        toml_string(score.initials), score.points, score.milliseconds, score.finished,
        difficulty_text(score.difficulty), toml_string(score.car), names_text(score.route));
}

std::string row_text(const Best& best) {
    const std::string stamp = best.stamp.rules > 0 ? fmt::format(R"(, rules = {}, road = "{:016x}")",
                                                                 best.stamp.rules, best.stamp.road)
                                                   : "";
    return fmt::format("contest = {}, id = {}, {} = {}, difficulty = {}, car = {}{}",
                       toml_string(contest_names[static_cast<std::size_t>(best.contest)]),
                       toml_string(best.id), result_key(best.contest), best.result,
                       difficulty_text(best.difficulty), toml_string(best.car), stamp);
}

std::string row_text(const CupRun& run) {
    return fmt::format("cup = {}, revision = {}, difficulty = {}, races = {}", toml_string(run.cup),
                       run.revision, difficulty_text(run.difficulty), toml_list(run.races, names_text));
}

/// A row to a line, so that each can be salvaged alone.
template <class Row>
std::string rows_text(std::string_view key, std::span<const Row> rows) {
    std::string text = fmt::format("{} = [\n", key);
    for (const Row& row : rows) {
        text += fmt::format("  {{ {}{} }},\n", row_text(row),
                            row.assists.any() ? ", assists = " + names_text(row.assists.names()) : "");
    }
    return text + "]\n";
}

} // namespace

std::string to_text(const Records& records) {
    std::string text =
        fmt::format("format = {}\nlast_initials = {}\n", records_format, toml_string(records.last_initials));
    if (!records.bests().empty()) {
        text += rows_text("bests", records.bests());
    }
    if (!records.cup_runs().empty()) {
        text += rows_text("cups", records.cup_runs());
    }
    // The one list that must be there comes last, so a file that is cut short cannot pass as whole.
    return text + rows_text("scores", records.all());
}

Records records_from(const TomlValue& root) {
    root.require_format(records_format);
    root.allow_keys({"format", "last_initials", "bests", "cups", "scores"});
    Records records;
    records.last_initials = read_initials(root.at("last_initials"));
    for (const TomlValue& table : root.list_or_none("bests")) {
        records.enter(read_best(table));
    }
    for (const TomlValue& table : root.list_or_none("cups")) {
        records.enter(read_cup_run(table));
    }
    for (const TomlValue& table : root.at("scores").list()) {
        records.enter(read_score(table));
    }
    return records;
}

Records salvage(const std::string& text) {
    Records records;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        try {
            for (const TomlValue root = TomlValue::parse("rows = [" + line + "]", {});
                 const TomlValue& row : root.at("rows").list()) {
                if (row.find("contest") != nullptr) {
                    records.enter(read_best(row));
                } else if (row.find("cup") != nullptr) {
                    records.enter(read_cup_run(row));
                } else {
                    records.enter(read_score(row));
                }
            }
        } catch (const FileError&) {
            continue;
        }
    }
    return records;
}

} // namespace sundrift::game
