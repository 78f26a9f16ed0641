#include "stand_reader.hpp"

#include "theme_values.hpp"

namespace sundrift::track {

Spread read_spread(const TomlValue& value, Limits limits) {
    if (!value.is_list()) {
        const double number = value.number(limits);
        return {number, number};
    }
    const auto ends = value.list(2);
    const double low = ends[0].number(limits);
    return {low, ends[1].number({low, limits.high})};
}

Stand read_stand(const TomlValue& table, std::span<const Prop> props) {
    Stand stand;
    stand.prop = prop_named(table.at("prop"), props);
    stand.from_shore = table.flag_or("from_shore", false);
    stand.out = read_spread(table.at("out"), {stand.from_shore ? -100.0 : 0.0, 2000});
    if (const TomlValue* scale = table.find("scale")) {
        stand.scale = read_spread(*scale, {0.1, 10});
    }
    if (const TomlValue* lift = table.find("lift")) {
        stand.lift = read_spread(*lift, {-20, 500});
    }
    return stand;
}

SceneryRule read_scenery_rule(const TomlValue& table, std::span<const Prop> props) {
    return {read_stand(table, props), read_spread(table.at("every"), {1, 5000})};
}

} // namespace sundrift::track
