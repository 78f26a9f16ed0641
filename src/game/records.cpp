#include "sundrift/game/records.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <sstream>

namespace sundrift::game {
namespace {

constexpr Limits any_count{0, std::numeric_limits<int>::max()};

bool in_table(const HighScore& score, std::string_view first_stage, sim::Difficulty difficulty) {
    return score.route.front() == first_stage && score.difficulty == difficulty;
}

/// A TOML string. An id is a file's name, so it may hold anything.
std::string toml_string(std::string_view text) {
    std::string written = "\"";
    for (const char byte : text) {
        const bool special =
            byte == '"' || byte == '\\' || byte == '\x7f' || static_cast<unsigned char>(byte) < ' ';
        written += special ? fmt::format("\\u{:04x}", static_cast<int>(byte)) : std::string(1, byte);
    }
    return written + '"';
}

std::string read_initials(const TomlValue& value) {
    if (value.text().size() != initials_length ||
        value.text().find_first_not_of(initials_alphabet) != std::string::npos) {
        value.fail(fmt::format("'{}' must be {} capitals or digits", value.key(), initials_length));
    }
    return value.text();
}

HighScore read_score(const TomlValue& table) {
    table.allow_keys({"initials", "points", "milliseconds", "finished", "difficulty", "car", "route"});
    HighScore score{
        .initials = read_initials(table.at("initials")),
        .points = table.at("points").integer(any_count),
        .milliseconds = table.at("milliseconds").integer(any_count),
        .finished = table.at("finished").flag(),
        .difficulty = static_cast<sim::Difficulty>(table.at("difficulty").choice(sim::difficulty_names)),
        .car = table.at("car").text(),
    };
    for (const TomlValue& stage : table.at("route").list()) {
        score.route.push_back(stage.text());
    }
    if (score.route.empty()) {
        table.at("route").fail("'route' needs at least one stage");
    }
    return score;
}

} // namespace

bool HighScore::same_run(const HighScore& other) const {
    HighScore renamed = other;
    renamed.initials = initials;
    return renamed == *this;
}

std::vector<HighScore> Records::table(std::string_view first_stage, sim::Difficulty difficulty) const {
    std::vector<HighScore> rows = scores_;
    std::erase_if(rows, [&](const HighScore& score) { return !in_table(score, first_stage, difficulty); });
    return rows;
}

bool Records::enter(const HighScore& score) {
    const auto is_it = [&score](const HighScore& other) { return other.same_run(score); };
    if (const auto known = std::ranges::find_if(scores_, is_it); known != scores_.end()) {
        known->initials = score.initials;
        return true;
    }
    scores_.insert(std::ranges::upper_bound(scores_, score.points, std::greater{}, &HighScore::points),
                   score);
    std::size_t places = 0;
    const auto beyond = std::ranges::find_if(scores_, [&](const HighScore& other) {
        return in_table(other, score.route.front(), score.difficulty) && ++places > places_in_a_table;
    });
    if (beyond != scores_.end()) {
        scores_.erase(beyond);
    }
    return std::ranges::any_of(scores_, is_it);
}

std::string to_text(const Records& records) {
    std::string text = fmt::format("format = {}\nlast_initials = {}\nscores = [\n", records_format,
                                   toml_string(records.last_initials));
    for (const HighScore& score : records.all()) {
        std::string route;
        for (const std::string& stage : score.route) {
            route += (route.empty() ? "" : ", ") + toml_string(stage);
        }
        text +=
            fmt::format("  {{ initials = {}, points = {}, milliseconds = {}, finished = {}, difficulty = {}, "
                        "car = {}, route = [{}] }},\n",
                        toml_string(score.initials), score.points, score.milliseconds, score.finished,
                        toml_string(sim::difficulty_names[static_cast<std::size_t>(score.difficulty)]),
                        toml_string(score.car), route);
    }
    return text + "]\n";
}

Records records_from(const TomlValue& root) {
    root.require_format(records_format);
    root.allow_keys({"format", "last_initials", "scores"});
    Records records;
    records.last_initials = read_initials(root.at("last_initials"));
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
                records.enter(read_score(row));
            }
        } catch (const FileError&) {
            continue;
        }
    }
    return records;
}

} // namespace sundrift::game
