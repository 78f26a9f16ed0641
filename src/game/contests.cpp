#include "sundrift/game/contests.hpp"

#include "sundrift/core/toml_value.hpp"

#include <fmt/format.h>

namespace sundrift::game {
namespace {

constexpr int contests_format = 1;

std::span<const TomlValue> filled_list(const TomlValue& table, std::string_view key) {
    const TomlValue& list = table.at(key);
    if (list.list().empty()) {
        list.fail(fmt::format("'{}' needs at least one entry", key));
    }
    return list.list();
}

const track::TrackFile* track_named(const TomlValue& id, const track::Catalogue& catalogue) {
    return &catalogue.tracks()[id.choice_among(catalogue.tracks(), &track::TrackFile::id)];
}

sim::Chase read_chase(const TomlValue& table) {
    const auto within = [&table](std::string_view key, track::Spread limits) {
        return table.at(key).number({limits.low, limits.high});
    };
    return {.seconds = within("seconds", {10, 600}),
            .head_start = within("head_start", sim::Chase::head_starts),
            .strength = within("strength", {1, 100}),
            .pace = within("pace", {0.5, 1}),
            .weave = within("weave", {0, 8}),
            .pickup_spacing = within("pickup_spacing", sim::Chase::pickup_spacings)};
}

} // namespace

std::vector<Cup> read_cups(const std::filesystem::path& file, const track::Catalogue& catalogue) {
    const TomlValue root = TomlValue::read(file);
    root.require_format(contests_format);
    root.allow_keys({"format", "cup"});
    std::vector<Cup> cups;
    for (const TomlValue& table : filled_list(root, "cup")) {
        table.allow_keys({"id", "name", "circuits"});
        cups.push_back({table.at("id").text(), table.at("name").text()});
        for (const TomlValue& id : filled_list(table, "circuits")) {
            cups.back().circuits.push_back(track_named(id, catalogue));
        }
    }
    return cups;
}

std::vector<Case> read_cases(const std::filesystem::path& file, const track::Catalogue& catalogue,
                             const sim::Garage& garage) {
    const TomlValue root = TomlValue::read(file);
    root.require_format(contests_format);
    root.allow_keys({"format", "case"});
    std::vector<Case> cases;
    for (const TomlValue& table : filled_list(root, "case")) {
        table.allow_keys({"id", "track", "quarry", "body", "paint", "seconds", "head_start", "strength",
                          "pace", "weave", "pickup_spacing"});
        const auto body = static_cast<sim::BodyId>(
            table.at("body").choice_among<sim::Body>(garage.bodies, &sim::Body::name));
        cases.push_back({table.at("id").text(),
                         track_named(table.at("track"), catalogue),
                         table.at("quarry").text(),
                         {body, table.at("paint").colour()},
                         read_chase(table)});
    }
    return cases;
}

} // namespace sundrift::game
