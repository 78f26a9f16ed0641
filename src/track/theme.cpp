#include "sundrift/track/theme.hpp"

#include "district_reader.hpp"
#include "road_signs.hpp"
#include "sky_reader.hpp"
#include "stand_reader.hpp"
#include "sundrift/track/districts.hpp"
#include "theme_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace sundrift::track {
namespace {

constexpr int theme_format = 1;
constexpr Limits within_a_model{-500, 500}; // m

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
    table.allow_keys({"size", "strength", "drift", "flow"});
    return {table.key(), read_pair(table.at("size"), {1, 500}), single(table.at("strength"), share),
            table.number_or("drift", 0, {-10, 10}), table.number_or("flow", 0, {-40, 40})};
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

Lamp read_lamp(const TomlValue& table) {
    table.allow_keys({"at", "colour", "halo", "pool"});
    return {read_pair(table.at("at"), within_a_model), table.at("colour").colour(),
            table.number_or("halo", 0, {0, 100}), table.number_or("pool", 0, {0, 40})};
}

Rotor read_rotor(const TomlValue& table) {
    table.allow_keys({"hub", "rpm", "squash"});
    return {read_pair(table.at("hub"), within_a_model), read_turning_rate(table),
            static_cast<float>(table.number_or("squash", 1, {0.1, 1}))};
}

Prop read_prop(const TomlValue& table) {
    constexpr std::array<std::string_view, 3> motions{"still", "sway", "bob"};
    table.allow_keys({"radius", "clearing", "motion", "shadow", "haze", "span", "lamp", "rotor", "fps",
                      "circle", "flow", "reflection"});
    const TomlValue* motion = table.find("motion");
    return {
        .name = table.key(),
        .radius = table.number_or("radius", 0, {0, 20}),
        .clearing = table.number_or("clearing", 0, {0, 50}),
        .motion = motion != nullptr ? static_cast<Motion>(motion->choice(motions)) : Motion::still,
        .casts_shadow = table.flag_or("shadow", false),
        .haze = static_cast<float>(table.number_or("haze", 1, share)),
        .span = table.number_or("span", 0, {4, 200}),
        .lamp = read_if(table, "lamp", read_lamp),
        .rotor = read_if(table, "rotor", read_rotor),
        .frame_rate = table.number_or("fps", 0, {0, 60}),
        .circle = table.number_or("circle", 0, {0, 200}),
        .flow = table.number_or("flow", 0, {-50, 50}),
        .reflection = static_cast<float>(table.number_or("reflection", 0, share)),
    };
}

Median read_median(const TomlValue& table, const Theme& theme) {
    table.allow_keys({"colour", "grain", "nose", "island", "scenery"});
    Median median{table.at("colour").colour(), grain_named(table.at("grain"), theme),
                  prop_named(table.at("nose"), theme.props)};
    if (const TomlValue* plant = table.find("island")) {
        median.island_plant = prop_named(*plant, theme.props);
        if (theme.prop(*median.island_plant).radius > 0) {
            plant->fail("cars may cross an island, so its plant must have no 'radius'");
        }
    }
    for (const TomlValue& rule : table.list_or_none("scenery")) {
        rule.allow_keys({"prop", "every", "out", "scale", "lift", "from_shore"});
        median.scenery.push_back(read_scenery_rule(rule, theme.props));
    }
    return median;
}

Weather read_weather(const TomlValue& table) {
    constexpr std::array<std::string_view, 5> kinds{"rain", "snow", "sand", "petals", "embers"};
    table.allow_keys({"kind", "colours", "amount", "wind"});
    const auto colours = table.at("colours").list(2);
    return {static_cast<WeatherKind>(table.at("kind").choice(kinds)), colours[0].colour(),
            colours[1].colour(), single(table.at("amount"), share), table.number_or("wind", 0, {-40, 40})};
}

Mirror mirror_of(std::span<const District> districts) {
    Mirror mirror = Mirror::none;
    for (const District& district : districts) {
        for (const Side side : both_sides) {
            for (const GroundBand& band : district.flanks[side].ground) {
                if (band.mirror > 0) {
                    mirror =
                        std::max(mirror, band.kind == GroundKind::water ? Mirror::rippled : Mirror::still);
                }
            }
        }
    }
    return mirror;
}

/// The weather and the light, all of which are optional.
void read_conditions(const TomlValue& root, Theme& theme) {
    if (const TomlValue* surface = root.find("surface")) {
        constexpr std::array<std::string_view, 4> surfaces{"dry", "wet", "snowy", "sandy"};
        theme.surface = static_cast<Surface>(surface->choice(surfaces));
    }
    if (const TomlValue* weather = root.find("weather")) {
        theme.weather = read_weather(*weather);
    }
    if (const TomlValue* car_light = root.find("car_light")) {
        theme.car_light = car_light->colour();
    }
    theme.headlights = static_cast<float>(root.number_or("headlights", 0, share));
}

Theme read_landscape(const TomlValue& root) {
    root.allow_keys({"format", "name", "accent", "sky", "haze", "shadows", "road", "grain", "prop", "barrier",
                     "flank", "median", "district", "wall", "tunnel", "surface", "weather", "car_light",
                     "headlights"});
    Theme theme;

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
    if (!is_open(theme.districts.front())) {
        root.at("district").fail("roads begin in the first district, so it cannot be a tunnel or a bridge");
    }
    theme.sky.mirror = mirror_of(theme.districts);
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
    const TomlValue root = TomlValue::read(file);
    root.require_format(theme_format);
    Theme theme = read_landscape(root);
    theme.id = file.stem().string();
    read_conditions(root, theme);
    return theme;
}

} // namespace sundrift::track
