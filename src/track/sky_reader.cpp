#include "sky_reader.hpp"

#include "sundrift/core/units.hpp"

#include <cmath>

namespace sundrift::track {
namespace {

constexpr Limits any_bearing{-360, 360};

float angle(double degrees) {
    return static_cast<float>(from_degrees(degrees));
}

Backdrop read_backdrop(const TomlValue& table, const TomlValue& layer) {
    table.allow_keys({"picture", "variant", "bearing", "width", "elevation"});
    const auto haze = layer.at("haze_share").list(2);
    return {
        .picture = table.at("picture").text(),
        .variant = static_cast<std::size_t>(table.integer_or("variant", 0, {0, 99})),
        .bearing = from_degrees(table.at("bearing").number(any_bearing)),
        .width = angle(table.at("width").number({1, 120})),
        .elevation = angle(table.number_or("elevation", 0, {-10, 60})),
        .haze = layer.at("haze").colour(),
        .haze_top = static_cast<float>(haze[0].number({0, 1})),
        .haze_foot = static_cast<float>(haze[1].number({0, 1})),
    };
}

BackdropLayer read_layer(const TomlValue& table) {
    table.allow_keys({"parallax", "drift", "haze", "haze_share", "pictures"});
    BackdropLayer layer;
    layer.parallax = table.number_or("parallax", 1, {0, 2});
    layer.drift = from_degrees(table.number_or("drift", 0, {-10, 10}));
    for (const TomlValue& picture : table.at("pictures").list()) {
        layer.pictures.push_back(read_backdrop(picture, table));
    }
    return layer;
}

void read_light(const TomlValue& table, Sky& sky) {
    sky.stops.clear();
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
}

} // namespace

Sky read_sky(const TomlValue& table) {
    table.allow_keys({"stops", "below", "glow", "glow_bearing", "glow_elevation", "layer"});
    Sky sky;
    read_light(table, sky);
    sky.below = table.at("below").colour();
    for (const TomlValue& layer : table.list_or_none("layer")) {
        sky.layers.push_back(read_layer(layer));
    }
    return sky;
}

void relight_sky(const TomlValue& table, Colour haze, Sky& sky) {
    table.allow_keys({"stops", "glow", "glow_bearing", "glow_elevation"});
    read_light(table, sky);
    for (BackdropLayer& layer : sky.layers) {
        for (Backdrop& backdrop : layer.pictures) {
            backdrop.haze = haze;
        }
    }
}

} // namespace sundrift::track
