#include "sundrift/track/theme.hpp"

#include "road_signs.hpp"
#include "sky_reader.hpp"
#include "stand_reader.hpp"
#include "sundrift/track/road.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace sundrift::track {
namespace {

constexpr int theme_format = 1;
constexpr Limits share{0, 1};

float single(const TomlValue& value, Limits limits) {
    return static_cast<float>(value.number(limits));
}

Vec2 read_pair(const TomlValue& value, Limits limits) {
    const auto pair = value.list(2);
    return {pair[0].number(limits), pair[1].number(limits)};
}

/// The member of a table that a text value names.
const TomlValue& member_named(const TomlValue& name, const TomlValue& table) {
    std::vector<std::string_view> names;
    for (const TomlValue& member : table.members()) {
        names.emplace_back(member.key());
    }
    return table.members()[name.choice(names)];
}

GrainId grain_named(const TomlValue& name, const Theme& theme) {
    return static_cast<GrainId>(name.choice_among<GroundGrain>(theme.grains, &GroundGrain::name));
}

Haze read_haze(const TomlValue& table) {
    table.allow_keys({"colour", "distance", "most", "over_water"});
    return {table.at("colour").colour(), single(table.at("distance"), {10, 5000}),
            single(table.at("most"), share), single(table.at("over_water"), share)};
}

Shadows read_shadows(const TomlValue& table) {
    table.allow_keys({"colour", "opacity", "cast"});
    return {table.at("colour").colour(), single(table.at("opacity"), share),
            read_pair(table.at("cast"), {-4, 4})};
}

GroundGrain read_grain(const TomlValue& table) {
    table.allow_keys({"size", "strength", "drift"});
    return {table.key(), read_pair(table.at("size"), {1, 500}), single(table.at("strength"), share),
            table.number_or("drift", 0, {-10, 10})};
}

RoadPaint read_road_paint(const TomlValue& table, const Theme& theme) {
    table.allow_keys({"asphalt", "shoulder", "line", "kerb", "grain"});
    const auto kerb = table.at("kerb").list(2);
    return {table.at("asphalt").colour(),
            table.at("shoulder").colour(),
            table.at("line").colour(),
            kerb[0].colour(),
            kerb[1].colour(),
            grain_named(table.at("grain"), theme)};
}

Prop read_prop(const TomlValue& table) {
    constexpr std::array<std::string_view, 3> motions{"still", "sway", "bob"};
    table.allow_keys({"radius", "clearing", "motion", "shadow", "haze"});
    const TomlValue* motion = table.find("motion");
    return {
        .name = table.key(),
        .radius = table.number_or("radius", 0, {0, 20}),
        .clearing = table.number_or("clearing", 0, {0, 50}),
        .motion = motion != nullptr ? static_cast<Motion>(motion->choice(motions)) : Motion::still,
        .casts_shadow = table.flag_or("shadow", false),
        .haze = static_cast<float>(table.number_or("haze", 1, share)),
    };
}

Barrier read_barrier(const TomlValue& table) {
    constexpr Limits height{0, 10};
    table.allow_keys({"stripes", "post_colour", "post_size"});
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
    return barrier;
}

GroundBand read_band(const TomlValue& table, const Theme& theme) {
    constexpr std::array<std::string_view, 3> kinds{"land", "shore", "water"};
    table.allow_keys({"kind", "width", "height", "colours", "grain"});
    const TomlValue* kind = table.find("kind");
    const auto colours = table.at("colours").list(2);
    return {
        .kind = kind != nullptr ? static_cast<GroundKind>(kind->choice(kinds)) : GroundKind::land,
        .width = table.at("width").number({0, 10'000}),
        .height = table.number_or("height", 0, {-200, 200}),
        .inner = colours[0].colour(),
        .outer = colours[1].colour(),
        .grain = grain_named(table.at("grain"), theme),
    };
}

std::vector<SceneryRule> read_scenery(const TomlValue& table, const Theme& theme) {
    std::vector<SceneryRule> rules;
    for (const TomlValue& rule : table.list_or_none("scenery")) {
        rule.allow_keys({"prop", "every", "out", "scale", "lift", "from_shore"});
        rules.push_back({read_stand(rule, theme.props), read_spread(rule.at("every"), {1, 5000})});
    }
    return rules;
}

Median read_median(const TomlValue& table, const Theme& theme) {
    table.allow_keys({"colour", "grain", "nose", "scenery"});
    return {table.at("colour").colour(), grain_named(table.at("grain"), theme),
            static_cast<PropId>(table.at("nose").choice_among<Prop>(theme.props, &Prop::name)),
            read_scenery(table, theme)};
}

Flank read_flank(const TomlValue& table, const TomlValue& root, const Theme& theme) {
    table.allow_keys({"reach", "barrier", "meander", "ground", "scenery"});
    Flank flank;
    flank.reach = table.at("reach").number({shoulder_width, 12});
    flank.meander = table.number_or("meander", 0, {0, 20});
    if (const TomlValue* barrier = table.find("barrier")) {
        flank.barrier = read_barrier(member_named(*barrier, root.at("barrier")));
    }
    for (const TomlValue& band : table.at("ground").list()) {
        flank.ground.push_back(read_band(band, theme));
    }
    if (flank.ground.empty() || flank.ground.size() > Flank::max_bands) {
        table.at("ground").fail(fmt::format("'ground' needs from 1 to {} bands", Flank::max_bands));
    }
    flank.scenery = read_scenery(table, theme);
    return flank;
}

District read_district(const TomlValue& table, const TomlValue& root, const Theme& theme) {
    table.allow_keys({"name", "left", "right"});
    const auto flank = [&](std::string_view side) {
        return read_flank(member_named(table.at(side), root.at("flank")), root, theme);
    };
    return {table.at("name").text(), {flank("left"), flank("right")}};
}

Theme read_landscape(const TomlValue& root) {
    root.allow_keys({"format", "name", "accent", "sky", "haze", "shadows", "road", "grain", "prop", "barrier",
                     "flank", "median", "district", "surface"});
    Theme theme;
    theme.atlas = root.place().file.stem().string();
    theme.name = root.at("name").text();
    theme.accent = root.at("accent").colour();
    theme.sky = read_sky(root.at("sky"));
    theme.haze = read_haze(root.at("haze"));
    theme.shadows = read_shadows(root.at("shadows"));
    for (const TomlValue& grain : root.at("grain").members()) {
        theme.grains.push_back(read_grain(grain));
    }
    theme.road = read_road_paint(root.at("road"), theme);
    for (const std::string_view sign : sign_props::all) {
        root.at("prop").at(sign); // throws if it is missing
    }
    for (const TomlValue& prop : root.at("prop").members()) {
        theme.props.push_back(read_prop(prop));
    }
    theme.median = read_median(root.at("median"), theme);
    for (const TomlValue& district : root.at("district").list()) {
        theme.districts.push_back(read_district(district, root, theme));
    }
    if (theme.districts.empty()) {
        root.at("district").fail("a theme needs at least one district");
    }
    return theme;
}

TomlValue read_root(const std::filesystem::path& file) {
    TomlValue root = TomlValue::read(file);
    root.require_format(theme_format);
    return root;
}

Theme read_relit(const TomlValue& root) {
    root.allow_keys({"format", "based_on", "name", "accent", "light", "sky", "haze", "shadows", "surface"});
    Theme theme =
        read_landscape(read_root(root.place().file.replace_filename(root.at("based_on").text() + ".toml")));
    theme.name = root.at("name").text();
    theme.accent = root.at("accent").colour();
    theme.light = root.at("light").colour();
    theme.haze = read_haze(root.at("haze"));
    theme.shadows = read_shadows(root.at("shadows"));
    relight_sky(root.at("sky"), theme.haze.colour, theme.sky);
    return theme;
}

} // namespace

PropId Theme::prop_named(std::string_view prop_name) const {
    const auto found = std::ranges::find(props, prop_name, &Prop::name);
    if (found == props.end()) {
        throw std::out_of_range(fmt::format("the theme {} has no prop {}", id, prop_name));
    }
    return static_cast<PropId>(found - props.begin());
}

Theme read_theme(const std::filesystem::path& file) {
    const TomlValue root = read_root(file);
    Theme theme = root.find("based_on") != nullptr ? read_relit(root) : read_landscape(root);
    theme.id = file.stem().string();
    if (const TomlValue* surface = root.find("surface")) {
        constexpr std::array<std::string_view, 4> surfaces{"dry", "wet", "snowy", "sandy"};
        theme.surface = static_cast<Surface>(surface->choice(surfaces));
    }
    return theme;
}

} // namespace sundrift::track
