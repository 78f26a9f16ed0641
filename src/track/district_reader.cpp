#include "district_reader.hpp"

#include "stand_reader.hpp"
#include "sundrift/track/road.hpp"
#include "theme_values.hpp"

#include <fmt/format.h>

namespace sundrift::track {
namespace {

/// The member of the root's table `kind` that a text value names.
const TomlValue& member_named(const TomlValue& name, const TomlValue& root, std::string_view kind) {
    const TomlValue* table = root.find(kind);
    if (table == nullptr) {
        name.fail(fmt::format("there is no [{}.{}]", kind, name.text()));
    }
    std::vector<std::string_view> names;
    for (const TomlValue& member : table->members()) {
        names.emplace_back(member.key());
    }
    return table->members()[name.choice(names)];
}

std::optional<PropId> optional_prop(const TomlValue& table, std::string_view key, const Theme& theme) {
    return read_if(table, key, [&](const TomlValue& name) { return prop_named(name, theme.props); });
}

BarrierGlow read_barrier_glow(const TomlValue& table) {
    table.allow_keys({"height", "colour"});
    return {table.at("height").number({0, 10}), table.at("colour").colour()};
}

Barrier read_barrier(const TomlValue& table) {
    constexpr Limits height{0, 10};
    table.allow_keys({"stripes", "post_colour", "post_size", "glow"});
    Barrier barrier{table.key()};
    if (const TomlValue* size = table.find("post_size")) {
        barrier.post_colour = table.at("post_colour").colour();
        barrier.post_width = single(size->list(2)[0], height);
        barrier.post_height = single(size->list(2)[1], height);
    }
    for (const TomlValue& stripe : table.at("stripes").list()) {
        const auto parts = stripe.list(4);
        barrier.stripes.push_back(
            {single(parts[0], height), single(parts[1], height), parts[2].colour(), parts[3].colour()});
    }
    if (barrier.stripes.empty()) {
        table.at("stripes").fail("a barrier needs at least one stripe");
    }
    barrier.glow = read_if(table, "glow", read_barrier_glow);
    return barrier;
}

GroundBand read_band(const TomlValue& table, const Theme& theme) {
    constexpr std::array<std::string_view, 3> kinds{"land", "shore", "water"};
    table.allow_keys({"kind", "width", "height", "colours", "grain", "mirror"});
    const TomlValue* kind = table.find("kind");
    const auto colours = table.at("colours").list(2);
    return {
        .kind = kind != nullptr ? static_cast<GroundKind>(kind->choice(kinds)) : GroundKind::land,
        .width = table.at("width").number({0, 10'000}),
        .height = table.number_or("height", 0, {-200, 200}),
        .inner = colours[0].colour(),
        .outer = colours[1].colour(),
        .grain = grain_named(table.at("grain"), theme),
        .mirror = static_cast<float>(table.number_or("mirror", 0, share)),
    };
}

Wall read_wall(const TomlValue& table, const Theme& theme) {
    table.allow_keys({"profile", "grain", "rough"});
    Wall wall{{}, grain_named(table.at("grain"), theme), table.number_or("rough", 0, share)};
    for (const TomlValue& point : table.at("profile").list()) {
        const auto parts = point.list(3);
        wall.profile.push_back({parts[0].number({0, 1000}), parts[1].number({-200, 400}), parts[2].colour()});
    }
    if (wall.profile.size() < 2 || wall.profile.size() > Wall::max_points) {
        table.at("profile").fail(fmt::format("'profile' needs from 2 to {} points", Wall::max_points));
    }
    return wall;
}

Wire read_wire(const TomlValue& table, const Theme& theme) {
    table.allow_keys({"post", "every", "out", "heights", "sag", "width", "colour", "hangers", "bulbs"});
    Wire wire{
        .post = optional_prop(table, "post", theme),
        .every = table.at("every").number({8, 1000}),
        .out = table.at("out").number({shoulder_width, 200}),
        .sag = table.number_or("sag", 0, {0, 200}),
        .width = table.at("width").number({0.005, 3}),
        .colour = table.at("colour").colour(),
        .hangers = table.flag_or("hangers", false),
        .bulbs = read_if(table, "bulbs", &TomlValue::colour),
    };
    for (const TomlValue& height : table.at("heights").list()) {
        wire.heights.push_back(height.number({0, 200}));
    }
    if (wire.heights.empty()) {
        table.at("heights").fail("a wire needs at least one height");
    }
    return wire;
}

void add_rule(const TomlValue& table, const Theme& theme, Flank& flank) {
    table.allow_keys({"prop", "every", "out", "scale", "lift", "from_shore", "speed", "convoy"});
    const SceneryRule rule = read_scenery_rule(table, theme.props);
    const TomlValue* convoy = table.find("convoy");
    if (table.find("speed") == nullptr && convoy == nullptr) {
        flank.scenery.push_back(rule);
        return;
    }
    TravellerRule traveller{rule, table.at("speed").number({-150, 150})};
    if (convoy != nullptr) {
        traveller.count = convoy->list(2)[0].integer({1, 60});
        traveller.spacing = convoy->list(2)[1].number({0, 100});
    }
    flank.travellers.push_back(traveller);
}

Flank read_flank(const TomlValue& table, const TomlValue& root, const Theme& theme) {
    table.allow_keys({"reach", "barrier", "meander", "water_level", "ground", "wall", "wire", "scenery"});
    Flank flank;
    flank.reach = table.at("reach").number({shoulder_width, 12});
    flank.meander = table.number_or("meander", 0, {0, 20});
    if (const TomlValue* level = table.find("water_level")) {
        flank.water_level = level->number({-200, 0});
    }
    if (const TomlValue* barrier = table.find("barrier")) {
        flank.barrier = read_barrier(member_named(*barrier, root, "barrier"));
    }
    if (const TomlValue* wall = table.find("wall")) {
        flank.wall = read_wall(member_named(*wall, root, "wall"), theme);
    }
    if (const TomlValue* wire = table.find("wire")) {
        flank.wire = read_wire(*wire, theme);
    }
    for (const TomlValue& band : table.at("ground").list()) {
        flank.ground.push_back(read_band(band, theme));
    }
    if (flank.ground.empty() || flank.ground.size() > Flank::max_bands) {
        table.at("ground").fail(fmt::format("'ground' needs from 1 to {} bands", Flank::max_bands));
    }
    for (const TomlValue& rule : table.list_or_none("scenery")) {
        add_rule(rule, theme, flank);
    }
    return flank;
}

Tunnel read_tunnel(const TomlValue& table, const Theme& theme) {
    table.allow_keys({"height", "walls", "roof", "lamp", "light", "face", "grain", "portal"});
    const auto walls = table.at("walls").list(2);
    const auto face = table.at("face").list(2);
    return {
        .height = table.at("height").number({6, 30}),
        .wall_foot = walls[0].colour(),
        .wall_top = walls[1].colour(),
        .roof = table.at("roof").colour(),
        .lamp = table.at("lamp").colour(),
        .light = table.at("light").colour(),
        .face_foot = face[0].colour(),
        .face_top = face[1].colour(),
        .grain = grain_named(table.at("grain"), theme),
        .portal = optional_prop(table, "portal", theme),
    };
}

Bridge read_bridge(const TomlValue& table) {
    table.allow_keys({"girder", "depth", "pier"});
    return {table.at("girder").colour(), table.at("depth").number({0.2, 20}), table.at("pier").colour()};
}

} // namespace

District read_district(const TomlValue& table, const TomlValue& root, const Theme& theme) {
    table.allow_keys({"name", "left", "right", "tunnel", "bridge"});
    const auto flank = [&](std::string_view side) {
        return read_flank(member_named(table.at(side), root, "flank"), root, theme);
    };
    District district{table.at("name").text(), {flank("left"), flank("right")}};
    if (const TomlValue* tunnel = table.find("tunnel")) {
        district.tunnel = read_tunnel(member_named(*tunnel, root, "tunnel"), theme);
    }
    district.bridge = read_if(table, "bridge", read_bridge);
    if (district.bridge &&
        std::min(district.flanks.left.ground.size(), district.flanks.right.ground.size()) < 2) {
        table.at("bridge").fail(
            "each flank of a bridge needs a band for its walkway and one for what lies below");
    }
    return district;
}

} // namespace sundrift::track
