#include "sundrift/track/track_file.hpp"

#include "stand_reader.hpp"
#include "sundrift/core/encoding.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/track/road_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sundrift::track {
namespace {

constexpr Limits along_road{0, max_road_length};
constexpr Limits clock_seconds{1, 10'000};

std::string read_name(const TomlValue& value) {
    const std::string& name = value.text();
    if (name.empty() || name.size() > max_name_bytes) {
        value.fail(fmt::format("'name' must be from 1 to {} bytes long", max_name_bytes));
    }
    return name;
}

/// A table's width and lanes. Where it gives only one of them, the other follows.
Layout read_layout(const TomlValue& table, Layout layout) {
    constexpr Layout usual;
    constexpr double usual_lane_width = usual.width / usual.lanes;
    const TomlValue* width = table.find("width");
    const TomlValue* lanes = table.find("lanes");
    if (lanes != nullptr) {
        layout.lanes = lanes->integer({least_lanes, most_lanes});
        layout.width = layout.lanes * usual_lane_width;
    }
    if (width != nullptr) {
        layout.width = width->number({road_widths.low, road_widths.high});
        if (lanes == nullptr) {
            layout.lanes = std::min(most_lanes, static_cast<int>(layout.width / usual_lane_width));
        } else if (layout.width < layout.lanes * least_lane_width) {
            lanes->fail(fmt::format("{} lanes need a width of at least {} m", layout.lanes,
                                    layout.lanes * least_lane_width));
        }
    }
    return layout;
}

double read_island(const TomlValue& table, const Layout& layout) {
    const TomlValue* value = table.find("island");
    if (value == nullptr) {
        return 0;
    }
    constexpr int least_split_lanes = 4; // so that there is a way past traffic on each side
    const double island = value->number({1, 8});
    if (layout.lanes < least_split_lanes || layout.lanes % 2 != 0) {
        value->fail("an island needs 4 or 6 lanes, half on each side of it");
    }
    if (layout.width - island < layout.lanes * least_lane_width) {
        value->fail(fmt::format("{} lanes and this island need a width of at least {} m", layout.lanes,
                                layout.lanes * least_lane_width + island));
    }
    return island;
}

const District* read_district(const TomlValue& name, const Theme& theme) {
    return &theme.districts[name.choice_among<District>(theme.districts, &District::name)];
}

/// Null if the section or stretch names none.
const District* district_in(const TomlValue& table, const Theme& theme) {
    const TomlValue* name = table.find("district");
    return name != nullptr ? read_district(*name, theme) : nullptr;
}

/// `names` are those that a track gives, in order. `from_start` says that the first of them begins the road.
void refuse_tunnels_at_ends(std::span<const TomlValue* const> names, bool from_start,
                            const TrackFile& track) {
    const auto refuse = [&](const TomlValue& name, std::string_view gate, std::string_view where) {
        if (read_district(name, *track.theme)->tunnel) {
            name.fail(
                fmt::format("\"{}\" is a tunnel, and the {} would be inside it; put another district {} it",
                            name.text(), gate, where));
        }
    };
    if (names.empty()) {
        return;
    }
    if (from_start) {
        refuse(*names.front(), "start line", "before");
    }
    const std::string_view end = track.exits ? "fork" : "goal";
    refuse(*names.back(), track.closed() ? "start line" : end, "after");
}

bool names_its_first_district(const TrackFile& track) {
    if (!track.districts.empty()) {
        return true;
    }
    if (!track.closed()) {
        return track.sections.front().district != nullptr;
    }
    return !track.stretches.empty() && track.stretches.front().distance == 0 &&
           track.stretches.front().district != nullptr;
}

void read_districts(const TomlValue& root, TrackFile& track) {
    std::vector<const TomlValue*> names;
    for (const TomlValue& name : root.list_or_none("districts")) {
        if (std::ranges::any_of(track.sections, &Section::district)) {
            name.fail("give either 'districts' or a 'district' in sections, not both");
        }
        if (std::ranges::any_of(track.stretches, &CircuitStretch::district)) {
            name.fail("give either 'districts' or a 'district' in stretches, not both");
        }
        track.districts.push_back(read_district(name, *track.theme));
        names.push_back(&name);
    }
    for (const TomlValue& part : root.list_or_none(track.closed() ? "stretch" : "section")) {
        if (const TomlValue* name = part.find("district")) {
            names.push_back(name);
        }
    }
    refuse_tunnels_at_ends(names, names_its_first_district(track), track);
}

std::vector<CircuitPoint> read_points(const TomlValue& list) {
    constexpr Limits on_map{-1e7, 1e7};
    std::vector<CircuitPoint> points;
    for (const TomlValue& point : list.list()) {
        const auto axes = point.list(3);
        points.push_back(
            {{axes[0].number(on_map), axes[1].number(on_map), axes[2].number(on_map)}, point.place().line});
    }
    // A circuit closes by itself, but people close it too.
    while (points.size() > 1 && points.back().position == points.front().position) {
        points.pop_back();
    }
    if (points.size() < least_points) {
        list.fail(fmt::format("a circuit needs at least {} points", least_points));
    }
    return points;
}

std::vector<Section> read_sections(const TomlValue& list, const TrackFile& track) {
    std::vector<Section> sections;
    Layout layout = track.layout;
    for (const TomlValue& table : list.list()) {
        table.allow_keys({"length", "turn", "rise", "width", "lanes", "island", "district"});
        layout = read_layout(table, layout);
        sections.push_back({
            .length = table.at("length").number({1, max_road_length}),
            .turn = from_degrees(table.number_or("turn", 0, {-3600, 3600})),
            .rise = table.number_or("rise", 0, {-10'000, 10'000}),
            .layout = layout,
            .island = read_island(table, layout),
            .district = district_in(table, *track.theme),
            .line = table.place().line,
        });
    }
    if (sections.empty()) {
        list.fail("an open road needs at least one section");
    }
    return sections;
}

std::vector<CircuitStretch> read_stretches(const TomlValue& root, const TrackFile& track) {
    std::vector<CircuitStretch> stretches;
    Layout layout = track.layout;
    for (const TomlValue& table : root.list_or_none("stretch")) {
        if (!track.closed()) {
            table.fail("'stretch' is for a circuit; an open road's sections set its width and districts");
        }
        table.allow_keys({"distance", "width", "lanes", "district"});
        const double distance = table.at("distance").number(along_road);
        if (!stretches.empty() && distance <= stretches.back().distance) {
            table.fail("stretches must be in order of distance");
        }
        layout = read_layout(table, layout);
        stretches.push_back({distance, layout, district_in(table, *track.theme), table.place().line});
    }
    return stretches;
}

void read_shape(const TomlValue& root, TrackFile& track) {
    const TomlValue* points = root.find("points");
    const TomlValue* sections = root.find("section");
    if (points != nullptr && sections != nullptr) {
        sections->fail("a track has either 'points' (a circuit) or sections (an open road), not both");
    }
    if (points != nullptr) {
        track.points = read_points(*points);
        track.laps = root.integer_or("laps", default_laps, {1, max_laps});
        track.easing = root.number_or("easing", 0, {0, max_easing});
    } else if (sections != nullptr) {
        if (const TomlValue* easing = root.find("easing")) {
            easing->fail("'easing' is for a circuit; an open road's bends ease by themselves");
        }
        track.sections = read_sections(*sections, track);
        if (root.integer_or("laps", 1, {1, max_laps}) != 1) {
            root.at("laps").fail("an open road is driven once; 'laps' is for a circuit");
        }
    } else {
        root.fail("a track needs 'points' (a circuit) or [[section]] tables (an open road)");
    }
}

std::optional<double> read_seconds(const TomlValue& table, std::string_view key = "seconds") {
    const TomlValue* seconds = table.find(key);
    return seconds != nullptr ? std::optional(seconds->number(clock_seconds)) : std::nullopt;
}

CheckpointEntry read_checkpoint(const TomlValue& table) {
    table.allow_keys({"distance", "seconds"});
    return {table.at("distance").number(along_road), read_seconds(table), table.place().line};
}

Landmark read_landmark(const TomlValue& table, const Theme& theme) {
    constexpr std::array<std::string_view, 2> sides{"left", "right"};
    table.allow_keys({"prop", "distance", "side", "out", "scale", "lift", "from_shore"});
    return {table.at("distance").number(along_road), static_cast<Side>(table.at("side").choice(sides)),
            read_stand(table, theme.props), table.place().line};
}

LineEntry read_line_entry(const TomlValue& value) {
    const auto parts = value.list(3);
    return {{parts[0].number(along_road), parts[1].number({-15, 15}), from_kmh(parts[2].number({30, 500}))},
            value.place().line};
}

} // namespace

TrackFile read_track(const std::filesystem::path& file, std::span<const Theme> themes) {
    return parse_track(read_file(file, max_track_megabytes), file, themes);
}

TrackFile parse_track(const std::string& text, const std::filesystem::path& file,
                      std::span<const Theme> themes) {
    TrackFile track;
    track.text = decoded(text, file);
    const TomlValue root = TomlValue::parse(track.text, file);
    root.require_format(track_format);
    root.allow_keys({"format", "name", "theme", "laps", "width", "lanes", "seconds", "points", "section",
                     "easing", "stretch", "districts", "checkpoint", "landmark", "line", "exits",
                     "extension"});
    track.file = file;
    track.id = file.stem().string();
    track.name = read_name(root.at("name"));
    track.theme = &themes[root.at("theme").choice_among(themes, &Theme::id)];
    track.layout = read_layout(root, {});
    track.seconds = read_seconds(root);
    track.extension = read_seconds(root, "extension");
    read_shape(root, track);
    track.stretches = read_stretches(root, track);
    if (const TomlValue* exits = root.find("exits")) {
        if (track.closed()) {
            exits->fail("a circuit has no end for a fork; 'exits' is for an open road");
        }
        const auto ids = exits->list(2);
        track.exits = {{ids[0].text(), ids[0].place().line}, {ids[1].text(), ids[1].place().line}};
    }
    read_districts(root, track);
    for (const TomlValue& table : root.list_or_none("checkpoint")) {
        track.checkpoints.push_back(read_checkpoint(table));
    }
    for (const TomlValue& table : root.list_or_none("landmark")) {
        track.landmarks.push_back(read_landmark(table, *track.theme));
    }
    for (const TomlValue& entry : root.list_or_none("line")) {
        track.driving_line.push_back(read_line_entry(entry));
    }
    return track;
}

} // namespace sundrift::track
