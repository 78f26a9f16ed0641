#include "sky_reader.hpp"

#include "sundrift/core/units.hpp"
#include "theme_values.hpp"

#include <cmath>

namespace sundrift::track {
namespace {

constexpr Limits any_bearing{-360, 360};

float angle(double degrees) {
    return static_cast<float>(from_degrees(degrees));
}

Backdrop read_backdrop(const TomlValue& table, const TomlValue& layer) {
    table.allow_keys({"picture", "variant", "bearing", "width", "elevation", "rpm"});
    Backdrop backdrop{
        .picture = table.at("picture").text(),
        .variant = static_cast<std::size_t>(table.integer_or("variant", 0, {0, 99})),
        .bearing = from_degrees(table.at("bearing").number(any_bearing)),
        .width = angle(table.at("width").number({1, 120})),
        .elevation = angle(table.number_or("elevation", 0, {-60, 60})),
        .rate = read_turning_rate(table),
    };
    if (const TomlValue* haze = layer.find("haze_share")) {
        backdrop.haze = layer.at("haze").colour();
        backdrop.haze_top = single(haze->list(2)[0], share);
        backdrop.haze_foot = single(haze->list(2)[1], share);
    }
    return backdrop;
}

BackdropLayer read_layer(const TomlValue& table) {
    table.allow_keys({"parallax", "drift", "haze", "haze_share", "additive", "sway", "pictures"});
    BackdropLayer layer;
    layer.parallax = table.number_or("parallax", 1, {0, 2});
    layer.drift = from_degrees(table.number_or("drift", 0, {-10, 10}));
    layer.additive = table.flag_or("additive", false);
    layer.sway = from_degrees(table.number_or("sway", 0, {0, 30}));
    for (const TomlValue& picture : table.at("pictures").list()) {
        layer.pictures.push_back(read_backdrop(picture, table));
    }
    return layer;
}

Sun read_sun(const TomlValue& table) {
    constexpr std::array<std::string_view, 3> shapes{"disc", "moon", "crescent"};
    table.allow_keys({"shape", "width", "colours"});
    const TomlValue* shape = table.find("shape");
    const auto colours = table.at("colours").list(2);
    return {shape != nullptr ? static_cast<SunShape>(shape->choice(shapes)) : SunShape::disc,
            angle(table.at("width").number({0.5, 40})), colours[0].colour(), colours[1].colour()};
}

void read_light(const TomlValue& table, Sky& sky) {
    double lowest = 0;
    for (const TomlValue& stop : table.at("stops").list()) {
        lowest = stop.list(2)[0].number({lowest, 89});
        sky.stops.push_back({std::tan(angle(lowest)), stop.list(2)[1].colour()});
    }
    if (sky.stops.empty()) {
        table.at("stops").fail("a sky needs at least one stop");
    }
    sky.glow = table.at("glow").colour();
    sky.glow_bearing = from_degrees(table.at("glow_bearing").number(any_bearing));
    sky.glow_elevation = angle(table.at("glow_elevation").number({0, 60}));
    sky.stars = static_cast<float>(table.number_or("stars", 0, share));
    sky.sun = read_if(table, "sun", read_sun);
}

} // namespace

Sky read_sky(const TomlValue& table) {
    table.allow_keys({"stops", "below", "glow", "glow_bearing", "glow_elevation", "stars", "sun", "layer"});
    Sky sky;
    read_light(table, sky);
    sky.below = table.at("below").colour();
    for (const TomlValue& layer : table.list_or_none("layer")) {
        sky.layers.push_back(read_layer(layer));
    }
    return sky;
}

} // namespace sundrift::track
