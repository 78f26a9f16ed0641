#include "setting_fields.hpp"

#include "dials.hpp"
#include "sundrift/core/toml_string.hpp"
#include "sundrift/input/menu_controls.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace sundrift::game {
namespace {

using Names = std::span<const std::string_view>;

constexpr std::array<std::string_view, 2> unit_names{"kmh", "mph"};
constexpr std::array<std::string_view, 2> gear_names{"automatic", "manual"};
constexpr std::array<std::string_view, 2> split_names{"stacked", "side_by_side"};
constexpr std::array<std::string_view, input::scheme_count> scheme_names{"solo", "player1", "player2",
                                                                         "player3", "player4"};

constexpr Limits frame_caps{20, 1000};
constexpr Limits window_sides{160, 16384};
constexpr Limits raw_indices{0, 255};
constexpr Limits axis_ends{-1, 1};
constexpr double least_axis_travel = 0.05;

std::string range_of(Limits limits) {
    return fmt::format("{} to {}", limits.low, limits.high);
}

template <class Number>
Number number_in(const TomlValue& value, Limits limits) {
    if constexpr (std::is_integral_v<Number>) {
        return value.integer(limits);
    } else {
        return value.number(limits);
    }
}

SettingField flag(std::string key, bool& setting) {
    return {std::move(key), setting ? "true" : "false", "",
            [&setting](const TomlValue& value) { setting = value.flag(); }};
}

SettingField text(std::string key, std::string& setting, std::string comment) {
    return {std::move(key), toml_string(setting), std::move(comment),
            [&setting](const TomlValue& value) { setting = value.text(); }};
}

template <class Number>
SettingField number(std::string key, Number& setting, Limits limits, std::string_view unit = {}) {
    return {std::move(key), fmt::format("{}", setting), range_of(limits) + std::string(unit),
            [&setting, limits](const TomlValue& value) { setting = number_in<Number>(value, limits); }};
}

SettingField share(std::string key, double& setting) {
    return number(std::move(key), setting, dials::share.limits);
}

template <class Number>
SettingField number_or_auto(std::string key, std::optional<Number>& setting, Limits limits) {
    return {std::move(key), setting ? fmt::format("{}", *setting) : toml_string("auto"),
            range_of(limits) + ", or \"auto\"", [&setting, limits](const TomlValue& value) {
                const bool automatic = value.is_text() && lower_case(value.text()) == "auto";
                setting = automatic ? std::nullopt : std::optional(number_in<Number>(value, limits));
            }};
}

template <class Enum>
SettingField choice(std::string key, Enum& setting, Names names) {
    return {std::move(key), toml_string(names[static_cast<std::size_t>(setting)]),
            fmt::format("{}", fmt::join(names, ", ")), [&setting, names](const TomlValue& value) {
                const auto found = std::ranges::find(names, lower_case(value.text()));
                setting =
                    static_cast<Enum>(found != names.end() ? static_cast<std::size_t>(found - names.begin())
                                                           : value.choice(names));
            }};
}

std::string source_text(const input::Source& source) {
    if (const auto* axis = std::get_if<input::RawAxis>(&source)) {
        return fmt::format("{{ device = {}, axis = {}, rest = {}, full = {} }}", toml_string(axis->model),
                           axis->index, axis->rest, axis->full);
    }
    if (const auto* button = std::get_if<input::RawButton>(&source)) {
        return fmt::format("{{ device = {}, button = {} }}", toml_string(button->model), button->index);
    }
    return toml_string(input::name_of(source));
}

input::Source raw_source_from(const TomlValue& table) {
    if (const TomlValue* button = table.find("button")) {
        table.allow_keys({"device", "button"});
        return input::RawButton{table.at("device").text(), button->integer(raw_indices)};
    }
    table.allow_keys({"device", "axis", "rest", "full"});
    input::RawAxis axis{table.at("device").text(), table.at("axis").integer(raw_indices),
                        table.at("rest").number(axis_ends), table.at("full").number(axis_ends)};
    if (std::abs(axis.full - axis.rest) < least_axis_travel) {
        table.fail(
            fmt::format("'{}' needs 'rest' and 'full' at least {} apart", table.key(), least_axis_travel));
    }
    return axis;
}

input::Source source_from(const TomlValue& value) {
    if (value.is_table()) {
        return raw_source_from(value);
    }
    const std::optional<input::Source> source = input::source_named(lower_case(value.text()));
    if (!source) {
        value.fail(fmt::format(
            R"('{}' names no key or button with "{}"; names are such as "left_shift", "mouse left" and "pad a")",
            value.key(), value.text()));
    }
    if (input::is_reserved(*source)) {
        value.fail(fmt::format("'{}' cannot have \"{}\", which the game keeps for itself", value.key(),
                               value.text()));
    }
    return *source;
}

SettingField binding(input::Control control, std::vector<input::Source>& sources) {
    std::vector<std::string> texts;
    std::ranges::transform(sources, std::back_inserter(texts), source_text);
    return {std::string(input::name_of(control)), fmt::format("[{}]", fmt::join(texts, ", ")), "",
            [&sources](const TomlValue& value) {
                std::vector<input::Source> read;
                std::ranges::transform(value.is_list() ? value.list() : std::span(&value, 1),
                                       std::back_inserter(read), source_from);
                sources = std::move(read);
            }};
}

void add_scheme(std::vector<SettingTable>& tables, input::SchemeId id, input::Scheme& scheme) {
    const std::string name(scheme_names[id]);
    tables.push_back({name,
                      id == input::solo_scheme
                          ? "The controls of someone who plays alone."
                          : fmt::format("Set {} of the controls for a shared screen.", id),
                      {number("sensitivity", scheme.feel.sensitivity, dials::sensitivity.limits),
                       number("smoothing", scheme.feel.smoothing, dials::smoothing.limits, " seconds"),
                       share("curve", scheme.feel.curve), flag("manual_throttle", scheme.manual_throttle),
                       flag("mouse", scheme.mouse), flag("motion", scheme.motion),
                       number("motion_range", scheme.motion_range, dials::motion_range.limits, " degrees"),
                       flag("motion_inverted", scheme.motion_inverted), share("rumble", scheme.rumble)}});
    tables.push_back({name + ".bindings"});
    for (const input::Control control : input::all_controls) {
        tables.back().fields.push_back(binding(control, scheme.bindings[control]));
    }
}

SettingTable dead_zones(std::map<std::string, double>& zones) {
    SettingTable table{
        "dead_zones",
        fmt::format("By the name of the pad or wheel: {} of its travel.", range_of(dials::dead_zone.limits)),
        {},
        [&zones](const TomlValue& value) {
            zones.insert_or_assign(value.key(), value.number(dials::dead_zone.limits));
        }};
    for (const auto& [model, zone] : zones) {
        table.fields.push_back({toml_string(model), fmt::format("{}", zone), "", table.read_other});
    }
    return table;
}

} // namespace

std::vector<SettingTable> tables_of(Settings& settings) {
    render::DisplayOptions& display = settings.display;
    render::ViewOptions& view = settings.view;
    audio::Volumes& volumes = settings.volumes;
    Assists& assists = settings.assists;
    RaceChoices& race = settings.race;
    std::vector<SettingTable> tables{
        {"general",
         "",
         {text("language", settings.language, R"(such as "es"; "" follows the system)"),
          choice("speed_unit", settings.speed_unit, unit_names),
          number("hud_size", settings.hud_size, dials::hud_size.limits)}},
        {"display",
         "",
         {flag("fullscreen", display.fullscreen), flag("vsync", display.vsync),
          number_or_auto("frame_cap", display.frame_cap, frame_caps),
          number_or_auto("render_scale", display.render_scale, dials::render_scale.limits),
          number("window_width", display.window_size.width, window_sides),
          number("window_height", display.window_size.height, window_sides)}},
        {"view",
         "Each is a share of the usual amount.",
         {share("shake", view.shake), share("lean", view.lean), share("zoom", view.zoom),
          share("flashes", view.flashes),
          number("field_of_view", view.field_of_view, dials::field_of_view.limits),
          number("draw_distance", view.draw_distance, dials::draw_distance.limits)}},
        {"sound",
         "",
         {share("master", volumes.master), share("music", volumes.music), share("engines", volumes.engines),
          share("effects", volumes.effects), text("radio", settings.radio, "shuffle, off, or a song")}},
        {"assists",
         "",
         {flag("steering_help", assists.steering_help), flag("auto_drift", assists.auto_drift),
          number("game_speed", assists.game_speed, dials::game_speed.limits),
          flag("no_clock", assists.no_clock), flag("rewind", assists.rewind)}},
        {"race",
         "",
         {text("car", race.car, R"("" is the first)"), text("paint", race.paint, R"("" is the car's own)"),
          choice("gears", race.gears, gear_names),
          choice("difficulty", race.difficulty, sim::difficulty_names),
          number("rivals", race.rivals, dials::rivals.limits), flag("catch_up", race.catch_up),
          choice("split", race.split, split_names),
          text("track", race.track, "where the list of tracks opens")}},
        {"hints_given",
         "",
         {flag("steering", settings.taught.steering), flag("drift", settings.taught.drift),
          flag("boost", settings.taught.boost)}},
        dead_zones(settings.controls.dead_zones),
    };
    for (input::SchemeId id = 0; id < input::scheme_count; ++id) {
        add_scheme(tables, id, settings.controls.schemes[id]);
    }
    return tables;
}

std::string lower_case(std::string text) {
    for (char& letter : text) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

} // namespace sundrift::game
