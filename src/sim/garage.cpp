#include "sundrift/sim/garage.hpp"

#include "sundrift/core/toml_value.hpp"
#include "sundrift/core/units.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sundrift::sim {
namespace {

constexpr int garage_format = 1;

std::span<const TomlValue> filled_list(const TomlValue& value) {
    if (value.list().empty()) {
        value.fail(fmt::format("'{}' needs at least one entry", value.key()));
    }
    return value.list();
}

BodyId body_named(const TomlValue& name, const Garage& garage) {
    return static_cast<BodyId>(name.choice_among<Body>(garage.bodies, &Body::name));
}

Body read_body(const TomlValue& table) {
    table.allow_keys({"length", "width"});
    return {table.key(), {table.at("length").number({2, 20}), table.at("width").number({1, 3})}};
}

Livery read_livery(const TomlValue& table, const Garage& garage) {
    return {body_named(table.at("body"), garage), table.at("paint").colour()};
}

CarModel read_model(const TomlValue& table, const Garage& garage) {
    table.allow_keys({"id", "name", "body", "paint", "top_speed", "launch_seconds", "flat_out_radius",
                      "agility", "drift_grip", "drift_speed", "offroad_speed", "boost_gain", "boost_seconds",
                      "all_weather"});
    const Handling handling{
        .top_speed = from_kmh(table.at("top_speed").number({150, 400})),
        .launch_seconds = table.at("launch_seconds").number({2, 20}),
        .flat_out_radius = table.at("flat_out_radius").number({100, 500}),
        .agility = table.at("agility").number({8, 16}),
        .drift_grip = table.at("drift_grip").number({1, 4}),
        .drift_speed = table.at("drift_speed").number({0.5, 1}),
        .offroad_speed = table.at("offroad_speed").number({0.2, 1}),
        .boost_gain = table.at("boost_gain").number({0, 0.25}),
        .boost_seconds = table.at("boost_seconds").number({1, 10}),
        .all_weather = table.at("all_weather").number({0, 1}),
    };
    return {table.at("id").text(), table.at("name").text(), read_livery(table, garage), handling};
}

} // namespace

const CarModel* Garage::find(std::string_view id) const {
    const auto found = std::ranges::find(models, id, &CarModel::id);
    return found == models.end() ? nullptr : &*found;
}

Garage read_garage(const std::filesystem::path& assets) {
    const TomlValue root = TomlValue::read(assets / "cars.toml");
    root.require_format(garage_format);
    root.allow_keys({"format", "body", "traffic", "rivals"});
    Garage garage;
    for (const TomlValue& table : root.at("body").members()) {
        garage.bodies.push_back(read_body(table));
    }
    const TomlValue showroom = TomlValue::read(assets / "showroom.toml");
    showroom.require_format(garage_format);
    showroom.allow_keys({"format", "paints", "car"});
    for (const TomlValue& table : filled_list(showroom.at("paints"))) {
        table.allow_keys({"name", "colour"});
        garage.paints.push_back({table.at("name").text(), table.at("colour").colour()});
    }
    for (const TomlValue& table : filled_list(showroom.at("car"))) {
        garage.models.push_back(read_model(table, garage));
    }

    const TomlValue& traffic = root.at("traffic");
    traffic.allow_keys({"bodies", "paints"});
    for (const TomlValue& name : filled_list(traffic.at("bodies"))) {
        garage.traffic_bodies.push_back(body_named(name, garage));
    }
    for (const TomlValue& paint : filled_list(traffic.at("paints"))) {
        garage.traffic_paints.push_back(paint.colour());
    }

    root.at("rivals").allow_keys({"field"});
    for (const TomlValue& table : filled_list(root.at("rivals").at("field"))) {
        table.allow_keys({"name", "body", "paint", "pace", "nerve", "care"});
        const auto trait = [&table](std::string_view key) { return table.at(key).number({0, 1}); };
        garage.rivals.push_back({table.at("name").text(),
                                 read_livery(table, garage),
                                 {trait("pace"), trait("nerve"), trait("care")}});
    }
    return garage;
}

} // namespace sundrift::sim
